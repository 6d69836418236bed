"""Render stored Markdown, and take out of stored entries what players should no longer read."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import QuerySet

from campaigns.markdown import as_html
from campaigns.rules.change import load_changes, searchable, unquoted_entry

BATCH_SIZE = 500


def each_row(rows: QuerySet[Any]) -> Iterator[Any]:
    """A batch at a time, with no cursor left open while rows are written."""
    last = ""
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH_SIZE]):
        yield from batch
        last = batch[-1].pk


def render_markdown(apps: Apps, _: object) -> None:
    for name, column in (("NotePage", "text"), ("SecretText", "text"), ("Session", "summary")):
        for row in each_row(apps.get_model("campaigns", name).objects.exclude(**{column: ""})):
            row.html = as_html(getattr(row, column))
            row.save(update_fields=["html"])


def withdraw_undone_shows(apps: Apps, _: object) -> None:
    entries = apps.get_model("campaigns", "Event").objects
    for undo in each_row(entries.filter(kind="undo", visibility="table", member__role="mc")):
        changes = load_changes(undo.changes)
        if any(change.inverse().reveals for change in changes):
            undo.text = re.sub(r"( undoes #\d+): .*", r"\1.", undo.text, flags=re.DOTALL)
            undo.changes = [replace(change, shown=None).dump() for change in changes]
            undo.save(update_fields=["text", "changes"])
            entries.filter(campaign=undo.campaign_id, seq__in=undo.data["events"]).update(visibility="mc")


def reindex_entries(apps: Apps, _: object) -> None:
    for entry in each_row(apps.get_model("campaigns", "Event").objects.only("kind", "text", "changes", "search_text")):
        recorded = load_changes(entry.changes)
        text, changes = unquoted_entry(entry.kind, entry.text, recorded)
        search_text = searchable(text, changes)
        if (text, changes, search_text) != (entry.text, recorded, entry.search_text):
            entry.text, entry.changes, entry.search_text = text, [change.dump() for change in changes], search_text
            entry.save(update_fields=["text", "changes", "search_text"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_html_and_seat_links")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (render_markdown, withdraw_undone_shows, reindex_entries)
    ]

"""The characters' sheets, as documents."""

from collections.abc import Iterator

from django.urls import reverse

from campaigns.models import Member
from characters.selectors import sheets
from characters.selectors.values import blocks_of
from common.words import capitalized
from games.rules.fields import Filled
from tenplus.search.documents import Document, Part


def sheet_url(viewer: Member, character_id: str | None, place: str = "sheet") -> str:
    return reverse("table", args=[viewer.campaign_id], query={"sheet": character_id}, fragment=place)


def characters(viewer: Member) -> Iterator[Document]:
    for sheet in sheets.all_sheets(viewer):
        character, url = sheet.character, sheet_url(viewer, sheet.character.pk)
        parts = [Part(label, text, url.replace("#sheet", f"#{place}")) for label, text, place in _texts(sheet)]
        yield Document(character.name, url, parts, "" if character.is_active else character.status)


def field_texts(filled: Filled) -> Iterator[tuple[str, str]]:
    """The label and the words of each field that is written in or picked from a list."""
    for key, field in filled.fields.items():
        if field.type in ("text", "choice", "ticks") and not field.hidden:
            yield field.label, filled.in_words(key)


def _texts(sheet: sheets.Sheet) -> Iterator[tuple[str, str | None, str]]:
    """Each with its label, and the id of the element that shows it."""
    character, words = sheet.character, sheet.character.campaign.game.words
    notes, hand = f"notes-section-{character.pk}", f"in_hand-section-{character.pk}"
    yield "", character.concept, "sheet"
    yield "Look", character.look, notes
    yield "Notes", sheet.notes, notes
    yield "Private notes", sheet.private_notes, notes
    yield "Workspace", character.workspace, notes
    yield "Advancement", character.trigger, f"advancement-section-{character.pk}"
    for gear in sheet.gear:
        text = " · ".join(filter(None, [gear.name, ", ".join(gear.present_tags), gear.note]))
        yield capitalized(words.gear), text, f"gear-{gear.pk}"
    for owned in blocks_of(character):
        place = f"block-{character.pk}-{owned.key}" if owned.key else f"fields-{character.pk}"
        if owned.key:
            yield "Owns", owned.title, place
        for label, text in field_texts(owned.filled):
            yield f"{owned.title} · {label}" if owned.key else label, text, place
    for move in sheet.repertoire.own:
        yield capitalized(words.own_moves), move.name, f"playbook-section-{character.pk}"
    for counter in sheet.counters:
        yield "Counter", counter.name, hand
    for insight in sheet.insights:
        yield "Answer", f"{insight.question} {insight.answer}", hand
    for damage in (*sheet.injuries, *sheet.debilities):
        yield capitalized(damage.noun), damage.note, f"injuries-section-{character.pk}"
    for point in sheet.data_points:
        yield "Data Point", point.subject, f"data_points-section-{character.pk}"
    for debt in sheet.debts:
        yield f"Promised to {debt.faction}", debt.promised, f"debts-section-{character.pk}"
    for improvement in sheet.improvements:
        yield "Improvement", improvement.text, f"experience-section-{character.pk}"

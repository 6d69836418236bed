"""The rest of a campaign, as documents. Each comes through the selector that decides who sees it on its own page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.urls import reverse, reverse_lazy

from campaigns.markdown import as_plain_text
from campaigns.models import Member
from campaigns.selectors import campaigns, log, notebook
from characters.models import Cargo
from characters.selectors import cast, debts, threats
from characters.selectors.chapters import chapters
from characters.selectors.rulebook import Rulebook, custom_moves
from games.format.move import Move
from games.rules.fields import Filled
from tenplus.search.documents import Document, Part
from tenplus.search.sheets import field_texts, sheet_url


def cast_cards(viewer: Member) -> Iterator[Document]:
    page, game = _page(viewer, "cast"), viewer.campaign.game
    cargo = defaultdict(list)
    for unit in Cargo.objects.filter(campaign=viewer.campaign_id):
        cargo[unit.machine_id].append(Part("Cargo", f"{unit.name} {unit.origin}", _page(viewer, "ship")))
    for card in cast.cards(viewer):
        member = card.member
        parts = [
            Part("", member.description),
            Part("", ", ".join([member.kind_name, *member.tags])),
            *(Part(*each) for each in field_texts(Filled(game.cast_fields, member.values))),
            *(Part("Damage", each.note) for each in (*card.injuries, *card.debilities)),
            *cargo[member.pk],
            _mc_notes(viewer, card.mc_notes),
        ]
        tag = member.finish_name if member.finished else _hidden_unless(member.shown)
        yield Document(member.name, f"{page}#cast-{member.pk}", parts, tag)


def factions(viewer: Member) -> Iterator[Document]:
    page = _page(viewer, "cast")
    for faction, notes in debts.faction_cards(viewer, debts.factions(viewer)):
        parts = [Part("", faction.description), _mc_notes(viewer, notes)]
        yield Document(faction.name, f"{page}#faction-{faction.pk}", parts)


def threat_cards(viewer: Member) -> Iterator[Document]:
    page = _page(viewer, "prep")
    for card in threats.threat_cards(viewer):
        threat = card.threat
        parts = [
            Part("", threat.description),
            Part("", f"{threat.kind}: {threat.type}" if threat.type else threat.kind),
            Part("Impulse", threat.impulse),
            *(Part("Move", move) for move in card.moves or ()),
            Part("Cast", ", ".join(member.name for member in card.members)),
            Part("Cast", threat.cast),
            Part("Stakes", threat.stakes),
            _mc_notes(viewer, card.mc_notes),
        ]
        yield Document(threat.name, f"{page}#threat-{threat.pk}", parts, _hidden_unless(threat.shown))


def clocks(viewer: Member) -> Iterator[Document]:
    page = _page(viewer, "prep")
    for clock in threats.clocks(viewer):
        parts = [Part(time, label) for time, label in clock.steps]
        place = "countdown" if clock.threat else "clock-card"
        yield Document(clock.name, f"{page}#{place}-{clock.pk}", parts, _hidden_unless(clock.shown))


def pages(viewer: Member) -> Iterator[Document]:
    prep = _page(viewer, "prep")
    for page in notebook.pages(viewer):
        parts = [Part("", as_plain_text(page.rendered))]
        yield Document(page.title, f"{prep}#page-{page.pk}", parts, "" if page.shown else "secret")


def sessions(viewer: Member) -> Iterator[Document]:
    """The latest first."""
    found = campaigns.sessions(viewer)
    notes = campaigns.rendered_notes_by_session(viewer, found)
    for session in reversed(found):
        parts = [Part("", as_plain_text(session.rendered)), _mc_notes(viewer, as_plain_text(notes.get(session.pk, "")))]
        # Of hundreds of sessions, few are found and need an address.
        yield Document(str(session), reverse_lazy("recap", args=[session.pk]), parts, at=session.started_at)


def moves(viewer: Member) -> Iterator[Document]:
    """Those written for one character, and then the rulebook's."""
    book, page = Rulebook.read(viewer.campaign), _page(viewer, "rulebook")
    for row in custom_moves(viewer):
        if row.character:
            url = sheet_url(viewer, row.character_id, f"playbook-section-{row.character_id}")
            tag = f"{row.character} · secret" if row.is_secret else row.character.name
            yield Document(row.move.name, url, _move_parts(row.move), tag)
    # A move can be in several playbooks.
    listed = set()
    for chapter in chapters(book, with_hidden=viewer.is_mc):
        for ruling in chapter.rulings:
            if (move := ruling.move).key not in listed:
                listed.add(move.key)
                url = f"{page}#ruling-{chapter.key}-{move.key}"
                yield Document(move.name, url, _move_parts(move), "hidden" if ruling.is_hidden else chapter.title)


def entries(viewer: Member, words: Sequence[str], limit: int) -> Iterator[Document]:
    """The latest entries that have the words. The log is too long to read, so the database does this search."""
    for entry in log.search(viewer, q=" ".join(words)).reverse()[:limit]:
        text = as_plain_text(entry.html) if entry.html else entry.text
        changes = (str(change.shown) for change in entry.recorded if change.shown)
        yield Document(
            f"#{entry.seq} · {entry.voice}" if entry.voice else f"#{entry.seq}",
            reverse("entry", args=[viewer.campaign_id, entry.seq]),
            [Part("", " · ".join([text, *(each for each in changes if each not in text)]))],
            "undone" if entry.undone else entry.whisper_label or ("secret" if entry.is_secret else ""),
            entry.at,
        )


def _move_parts(move: Move) -> list[Part]:
    options = (*move.options, *move.hold.options)
    texts = [move.summary, move.text, *(outcome.text for outcome in move.as_advanced().outcomes.values())]
    return [Part("", text) for text in (*texts, " · ".join(option.label for option in options))]


def _page(viewer: Member, name: str) -> str:
    return reverse(name, args=[viewer.campaign_id])


def _mc_notes(viewer: Member, notes: str | None) -> Part:
    return Part(f"{viewer.campaign.game.master} only", notes)


def _hidden_unless(shown: bool) -> str:
    return "" if shown else "hidden"

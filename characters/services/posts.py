"""What people say in the log: posts, whispers and free dice."""

import secrets
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django.utils import timezone

from campaigns.models import Event, Member, Visibility
from campaigns.rules import commands as command_rules
from campaigns.rules import free_dice
from campaigns.rules.names import Names
from campaigns.selectors import log
from campaigns.selectors.campaigns import members
from campaigns.selectors.posts import own_note
from campaigns.services import notes, stars
from campaigns.services.action import Action, act
from characters.models import CastMember, Character
from characters.selectors import sheets
from characters.selectors.access import may_see, require_control
from characters.selectors.posts import names_at_table
from common.errors import Conflict, Forbidden, Invalid
from common.words import ending, with_minus_signs


def add_post(*, actor: Member, text: str, commands: bool = False, **envelope: Any) -> Event:
    """With `commands`, the text may begin with /w or /roll. `envelope` is what `_Post` takes."""
    with act(actor) as action:
        post = _Post(action, **envelope)
        if not commands:
            return post.say(text)
        command = command_rules.read(text, post.people.names)
        if command.to:
            post.whisper_to(sorted(command.to))
        return post.say(command.text) if command.formula is None else post.roll(command.formula, command.text)


def roll_dice(*, actor: Member, formula: str, label: str = "", **envelope: Any) -> Event:
    with act(actor) as action:
        return _Post(action, **envelope).roll(formula, label)


def correct(
    *, actor: Member, seq: int, text: str, commands: bool = False, previous: Mapping[str, str] | None = None
) -> Event:
    """Replace a post's words, keeping no copy of the old ones. Its readers and its speaker stay."""
    with act(actor) as action:
        entry = own_note(action.actor, seq)
        if entry.undone:
            raise Conflict(f"{entry.undone_by} has undone that post.")
        if commands and command_rules.is_command(text) and not command_rules.is_command(entry.text):
            raise Invalid("commands", "A correction can’t whisper or roll. Take the words out, and send a new post.")
        notes.check_unchanged("text", entry.text, text, previous or {})
        if text != entry.text:
            entry.text = text
            entry.data |= {"corrected_at": timezone.now().isoformat().replace("+00:00", "Z")}
            _People(action).note_mentions(entry)
            entry.reindex()
            stars.save_and_redraw(action, entry, ["text", "search_text", "data", "html"])
        return entry


class _People:
    """Those at the table, read only if a post needs them."""

    def __init__(self, action: Action) -> None:
        self.action = action

    @cached_property
    def members(self) -> list[Member]:
        return members(self.action.campaign.pk)

    @cached_property
    def names(self) -> Names:
        party = sheets.everyone(self.action.campaign, self.members)
        return names_at_table(self.members, party, self.action.game.master)

    def note_mentions(self, entry: Event) -> None:
        """Put in its data whom it alerts, and the @names that did so, as they were typed."""
        named = list(self.names.mentioned(entry.text)) if "@" in entry.text or "＠" in entry.text else []
        called = {*entry.data.get("to", ()), *(member for match in named for member in match.members)}
        # What a player keeps from the table is meant for the MCs.
        tells_mcs = entry.visibility == Visibility.MC and not self.action.actor.is_mc
        others = [each for each in self.members if each != self.action.actor] if called or tells_mcs else []
        alerted = [
            each.pk for each in others if (each.pk in called or (tells_mcs and each.is_mc)) and log.may_see(each, entry)
        ]
        entry.data = {name: value for name, value in entry.data.items() if name != "named"} | {"mentions": alerted}
        if spellings := sorted({match.name for match in named if match.members.intersection(alerted)}):
            entry.data["named"] = spellings


class _Post:
    """A post on its way into the log: who will read it, and who speaks."""

    def __init__(
        self,
        action: Action,
        *,
        visibility: str = "",
        to: Sequence[str] | None = None,
        speaker: str = "",
        speaker_name: str = "",
    ) -> None:
        self.action, self.people = action, _People(action)
        self.visibility = visibility or Visibility.TABLE
        self.to: list[Member] = []
        if to is not None and visibility not in ("", Visibility.WHISPER):
            raise Invalid("to", f"A whisper can’t also have the visibility “{visibility}”.")
        if to is not None or visibility == Visibility.WHISPER:
            self.whisper_to(to or [])
        self.speaker = self._find_speaker(speaker) if speaker else None
        if speaker_name and not action.actor.is_mc:
            raise Forbidden(f"Only the {action.game.master} can speak under any name.")
        self.speaker_name = speaker_name or str(self.speaker or "")

    def whisper_to(self, ids: Sequence[str]) -> None:
        self.visibility, self.to = Visibility.WHISPER, [each for each in self.people.members if each.pk in ids]
        if not ids:
            raise Invalid("to", "Choose at least one person to whisper to.")
        if len(self.to) != len(set(ids)):
            raise Invalid("to", "One of those people is not at this table.")

    def say(self, text: str) -> Event:
        return self._log("note", text, {})

    def roll(self, formula: str, label: str) -> Event:
        thrown = free_dice.roll(formula, lambda sides: secrets.randbelow(sides) + 1)
        total = with_minus_signs(thrown.total)
        text = f"{self.speaker_name or self.action.actor} rolls {thrown.formula} and gets {total}{ending(label)}"
        return self._log("dice", text, {**thrown._asdict(), "label": label})

    def _find_speaker(self, speaker_id: str) -> Character | CastMember:
        actor = self.action.actor
        found = self.action.find(Character, speaker_id) or self.action.find(CastMember, speaker_id)
        if found is None or not may_see(actor, found):
            raise Invalid("speaker", "This campaign has no such character or cast member.")
        require_control(actor, found)
        return found

    def _log(self, kind: str, text: str, data: dict[str, Any]) -> Event:
        is_secret = self.visibility != Visibility.TABLE
        # A hidden NPC's post is the same as one under a made-up name, unless only the MCs will read it.
        is_hidden = isinstance(self.speaker, CastMember) and not self.speaker.shown
        known = self.speaker.pk if self.speaker and (not is_hidden or self.visibility == Visibility.MC) else None
        if self.speaker_name:
            data["speaker"] = {"id": known, "name": self.speaker_name}
        if self.to:
            data |= {"to": [each.pk for each in self.to], "to_names": [each.name for each in self.to]}
        entry = self.action.log(
            kind,
            text,
            about=[known],
            data=data,
            secret=is_secret,
            whisper=bool(self.to),
            readers=[each.pk for each in [self.action.actor, *self.to] if is_secret],
        )
        self.people.note_mentions(entry)
        entry.reindex()
        entry.save(update_fields=["data", "search_text", "html"])
        return entry

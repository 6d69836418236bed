"""Playing a campaign from a script, through the same services as any table."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone

from campaigns.models import Event, Member, Prompt, Session, User
from campaigns.selectors.campaigns import invite_code
from campaigns.selectors.prompts import open_prompts
from campaigns.services import campaigns, members, prompts, sessions, stars
from characters.models import Character
from characters.services import custom_moves, posts, sheets
from moves.models import Roll
from moves.services import rolls

_MINUTES_PER_ENTRY = 2.5


class Stage:
    def __init__(self, people: Mapping[str, User], name: str, game: str) -> None:
        """The first of the people runs it."""
        host, *guests = people.values()
        self.mc = campaigns.create_campaign(user=host, name=name, game=game)
        code = invite_code(self.mc) or ""
        self.players = {user.name: members.join(user=user, code=code) for user in guests}

    def create(self, player: str, name: str, stats: list[int], **sheet: Any) -> Character:
        by_name = dict(zip(self.mc.campaign.game.stat_keys, stats, strict=True))
        return sheets.create_character(actor=self.players[player], name=name, stats=by_name, **sheet)

    def teach(self, character: Character, name: str, **recipe: Any) -> str:
        return custom_moves.add_move(actor=self.player_of(character), character=character.pk, name=name, **recipe).pk

    def roll(self, character: Character, move: str, *dice: int, **intent: Any) -> Roll:
        actor = self.player_of(character)
        return rolls.make_move(actor=actor, character=character, move=move, dice=list(dice), **intent)

    def waiting(self, kind: str, of: Character | None = None) -> Prompt:
        prompts = open_prompts(self.mc.campaign_id).filter(kind=kind)
        return (prompts.filter(character=of.pk) if of else prompts)[0]

    def answer(self, kind: str, *choices: str, of: Character | None = None, **reply: Any) -> None:
        """Answer the oldest such prompt, as whoever it was put to."""
        prompt = self.waiting(kind, of)
        actor = self.player_of(Character.objects.get(pk=prompt.character)) if prompt.character else self.mc
        prompts.answer(actor=actor, prompt=prompt, choices=choices, **reply)

    def say(self, text: str, *, by: Character | None = None, **envelope: Any) -> None:
        posts.add_post(actor=self.player_of(by) if by else self.mc, text=text, commands=True, **envelope)

    def star_the_latest(self) -> None:
        latest = Event.objects.filter(campaign_id=self.mc.campaign_id).latest("seq")
        stars.star(actor=self.mc, seq=latest.seq, starred=True)

    def start(self, title: str) -> Session:
        return sessions.start_session(actor=self.mc, title=title)

    def make_it_last_week(self, session: Session) -> None:
        """Spread all that has happened so far over an evening, since it was played in a second."""
        evening = timezone.now() - timedelta(days=7, hours=3)
        entries = list(Event.objects.filter(campaign_id=self.mc.campaign_id))
        for entry in entries:
            entry.at = evening + timedelta(minutes=_MINUTES_PER_ENTRY * entry.seq)
        Event.objects.bulk_update(entries, ["at"])
        began, ended = (next(each.at for each in entries if each.kind == f"session-{end}") for end in ("start", "end"))
        Session.objects.filter(pk=session.pk).update(started_at=began, ended_at=ended)

    @staticmethod
    def player_of(character: Character) -> Member:
        assert character.player
        return character.player

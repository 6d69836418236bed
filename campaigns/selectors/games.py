"""The games that someone has: the built-in ones, those that they made, and those of their campaigns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from campaigns.models import Campaign, GameVersion, Member, Role, StoredGame, User
from campaigns.selectors.access import Caller
from common.errors import Forbidden, NotFound
from games.builtin import all_games
from games.format.game import Game


@dataclass(frozen=True)
class Listed:
    """One version of a game. A built-in game has no `version`."""

    key: str
    version: GameVersion | None = None
    # Whether the caller made it, and so may change or delete it.
    is_mine: bool = False

    def __str__(self) -> str:
        return str(self.version or self.name)

    @property
    def pk(self) -> str:
        return self.key

    @property
    def game(self) -> Game:
        return self.version.game if self.version else all_games()[self.key]

    @property
    def name(self) -> str:
        return (self.version or self.game).name

    @property
    def pitch(self) -> str:
        return (self.version or self.game).pitch

    @property
    def number(self) -> int | None:
        return self.version.number if self.version else None


class Versions(NamedTuple):
    """What a campaign plays, and what its MC could move it to."""

    played: Listed
    newer: Listed | None
    others: list[Listed]


def games_of(caller: Caller) -> list[Listed]:
    """The newest version of each."""
    newest = GameVersion.objects.filter(stored=OuterRef("stored")).order_by("-number").values("number")[:1]
    versions = _versions(caller).filter(number=Subquery(newest)).order_by("stored__created_at")
    return [*map(Listed, all_games()), *(_listed(caller, version) for version in versions)]


def find_game(caller: Caller, key: str, number: int | None = None) -> Listed:
    """Without a `number`, its newest version."""
    if key in all_games() and number is None:
        return Listed(key)
    versions = _versions(caller).filter(stored=key).order_by("-number")
    version = (versions if number is None else versions.filter(number=number)).first()
    if version is None:
        raise NotFound("There is no such game." if number is None else "There is no such version of that game.")
    return _listed(caller, version)


def played_by(campaign: Campaign) -> Listed:
    versions = GameVersion.objects.defer("document")
    return Listed(campaign.game_key, versions.get(pk=campaign.game_version_id) if campaign.game_version_id else None)


def versions_of(caller: Caller, key: str) -> list[Listed]:
    """Newest first."""
    return [_listed(caller, version) for version in _versions(caller).filter(stored=key).order_by("-number")]


def versions_for(mc: Member) -> Versions:
    """Of the built-in games, it offers only those that the campaign's game is akin to."""
    caller, played = Caller(mc.user), played_by(mc.campaign)
    same = [each for each in versions_of(caller, played.key) if each.number != played.number]
    newer = same.pop(0) if same and (same[0].number or 0) > (played.number or 0) else None
    others = (each for each in games_of(caller) if each.key != played.key)
    akin = [each for each in others if each.version or (played.version and each.game.family == played.game.family)]
    return Versions(played, newer, [*same, *akin])


def keys_in_play(maker: User) -> set[str]:
    """Those of their games that any campaign plays."""
    return set(Campaign.objects.filter(game_version__stored__maker=maker).values_list("game_key", flat=True))


def campaigns_behind(user: User, games: Iterable[Listed]) -> list[tuple[Campaign, int]]:
    """Those that the user runs on an older version of one of these games, each with that version's number."""
    newest = {each.key: each.number or 0 for each in games}
    run = Caller(user).seats.filter(role=Role.MC).values("campaign")
    played = Campaign.objects.filter(pk__in=run, archived=False, game_version__isnull=False)
    numbered = played.annotate(number=F("game_version__number")).order_by("name")
    return [(each, each.number) for each in numbered if each.number < newest.get(each.game_key, 0)]


def own_game(caller: Caller, key: str) -> Listed:
    found = find_game(caller, key)
    if not found.is_mine:
        raise Forbidden(f"Only a game’s maker can change or delete it. Make your own copy of {found.name}.")
    return found


def _versions(caller: Caller) -> QuerySet[GameVersion]:
    theirs = Q(pk__in=caller.seats.values("campaign__game_key"))
    if not _is_limited(caller):
        theirs |= Q(maker=caller.user)
    return (
        GameVersion.objects.filter(stored__in=StoredGame.objects.filter(theirs))
        .select_related("stored")
        .defer("document")
    )


def _listed(caller: Caller, version: GameVersion) -> Listed:
    return Listed(version.stored_id, version, version.stored.maker_id == caller.user.pk and not _is_limited(caller))


def _is_limited(caller: Caller) -> bool:
    return bool(caller.token and caller.token.campaign_id)

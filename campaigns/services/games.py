"""Keeping people's games. Each `game` here has come from `games.files`, and so has passed its checks."""

import hashlib
import secrets

from django.utils.http import int_to_base36

from campaigns.models import Campaign, GameVersion, StoredGame, User
from campaigns.selectors.access import Caller
from campaigns.selectors.games import Listed, versions_of
from campaigns.services.action import notify_unlogged, writing
from campaigns.services.campaigns import require_host
from common.errors import Code, Conflict, NotFound
from common.words import counted
from games import files
from games.format.game import Game
from games.keys import as_key

MOST_GAMES = 50
# A game also keeps any older one that a campaign plays.
VERSIONS_KEPT = 10


def create(*, user: User, game: Game) -> Listed:
    require_host(user)
    with writing():
        # So that two uploads at once can't both take the last place.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if StoredGame.objects.filter(maker=user).count() >= MOST_GAMES:
            raise Conflict(f"An account keeps at most {MOST_GAMES} games. Delete one first.", code=Code.LIMIT_REACHED)
        # The server makes every key, so no file can take the place of another game.
        key = f"{as_key(game.name, 28) or 'game'}-{int_to_base36(secrets.randbelow(36**8)).zfill(8)}"
        return _add_version(StoredGame.objects.create(key=key, maker=user), 1, game)


def keep_carried(*, user: User, key: str, game: Game) -> Listed:
    """For the game in a campaign's file. Its `key` counts only if the user has that very version already."""
    document = files.as_text(game)
    same = (each for each in versions_of(Caller(user), key) if each.version and each.version.document == document)
    return next(same, None) or create(user=user, game=game)


def revise(*, user: User, key: str, game: Game, after: int | None = None) -> Listed:
    """Make it the newest version, unless it is already. `after` is the number of the one that it was edited from."""
    with writing():
        stored = _lock(user, key)
        versions = GameVersion.objects.filter(stored=stored).order_by("-number")
        newest = versions[0]
        if newest.document == files.as_text(game):
            return Listed(key, newest, is_mine=True)
        if after not in (None, newest.number):
            raise Conflict(f"{newest.name} has been changed since you opened it.", code=Code.EDIT_CONFLICT)
        added = _add_version(stored, newest.number + 1, game)
        played = Campaign.objects.filter(game_version__stored=stored).values("game_version")
        versions.filter(number__lte=newest.number + 1 - VERSIONS_KEPT).exclude(pk__in=played).delete()
        for campaign in Campaign.objects.filter(game_version__stored=stored):
            notify_unlogged(campaign.pk)
        return added


def delete(*, user: User, key: str) -> None:
    with writing():
        stored = _lock(user, key)
        if playing := Campaign.objects.filter(game_version__stored=stored).count():
            raise Conflict(f"This game is played by {counted(playing, 'campaign')}, so it can’t be deleted.")
        stored.delete()


def _lock(user: User, key: str) -> StoredGame:
    stored = StoredGame.objects.select_for_update().filter(pk=key, maker=user).first()
    if stored is None:
        raise NotFound("There is no such game.")
    return stored


def _add_version(stored: StoredGame, number: int, game: Game) -> Listed:
    document = files.as_text(game)
    digest = hashlib.sha256(f"{stored.key} {number} {document}".encode()).hexdigest()
    version = GameVersion.objects.create(
        digest=digest, stored=stored, number=number, name=game.name, pitch=game.pitch, document=document
    )
    return Listed(stored.key, version, is_mine=True)

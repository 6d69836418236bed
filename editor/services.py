"""Keeping drafts, and publishing them."""

from collections.abc import Callable

from django.utils import timezone

from campaigns.models import User
from campaigns.selectors.games import Listed
from campaigns.services import games
from campaigns.services.action import writing
from campaigns.services.campaigns import require_host
from common.errors import Code, Conflict
from editor.models import GameDraft
from editor.rules.edits import Edit
from editor.selectors import own_draft
from games import files
from games.format.game import Game

MOST_DRAFTS = 20


def start(*, user: User, game: Game, of: Listed | None = None) -> GameDraft:
    """`of` is the game of theirs that it will be a version of. If that has a draft already, it is returned."""
    require_host(user)
    with writing():
        _lock(user)
        if of and (draft := GameDraft.objects.filter(stored=of.key).first()):
            return draft
        if GameDraft.objects.filter(maker=user).count() >= MOST_DRAFTS:
            message = f"An account keeps at most {MOST_DRAFTS} drafts. Publish or discard one first."
            raise Conflict(message, code=Code.LIMIT_REACHED)
        key, number = (of.key, of.number) if of else (None, None)
        document = files.as_text(game)
        return GameDraft.objects.create(maker=user, stored_id=key, after=number, name=game.name, document=document)


def edit(*, user: User, id: str, change: Callable[[Game], Edit]) -> Edit:
    # Checking a large game is slow, so it is done before the lock, and again only if the draft has changed meanwhile.
    seen = own_draft(user, id)
    made = change(seen.game)
    with writing():
        draft = _locked(user, id)
        if draft.document != seen.document:
            made = change(draft.game)
        if made.game != draft.game:
            # Undo takes back a whole run of autosaves of the same thing.
            if not (made.is_autosave and made.says == draft.last_edit):
                draft.previous = draft.document
            _save(draft, files.as_text(made.game), made.says)
    return made


def undo(*, user: User, id: str) -> None:
    with writing():
        draft = _locked(user, id)
        if not draft.previous:
            raise Conflict("Only the latest edit can be undone.", code=Code.UNDO_BLOCKED)
        document, draft.previous = draft.previous, ""
        _save(draft, document, "")


def publish(*, user: User, id: str, overwrite: bool = False) -> Listed:
    """`overwrite` goes ahead even if the game has had another version since the draft was started."""
    with writing():
        draft = _locked(user, id)
        if draft.stored_id:
            after = None if overwrite else draft.after
            published = games.revise(user=user, key=draft.stored_id, game=draft.game, after=after)
        else:
            published = games.create(user=user, game=draft.game)
        draft.delete()
    return published


def discard(*, user: User, id: str) -> None:
    with writing():
        _locked(user, id).delete()


def _lock(user: User) -> None:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)


def _locked(user: User, id: str) -> GameDraft:
    _lock(user)
    return own_draft(user, id)


def _save(draft: GameDraft, document: str, says: str) -> None:
    draft.document, draft.last_edit, draft.edited_at = document, says, timezone.now()
    draft.name = draft.game.name
    draft.save()

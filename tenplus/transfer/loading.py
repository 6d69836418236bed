"""Making a new campaign from a file. Nobody sees it until all of it is in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import IO, Any, cast

from django.db import IntegrityError, models
from pydantic import ValidationError

from battles.models import Battle
from battles.services import engine
from campaigns.models import Campaign, CampaignRow, Event, MarkdownRow, Member, SecretText, Transit, User
from campaigns.models.base import ID_LENGTH, new_ids
from campaigns.services import campaigns, games, transit
from campaigns.services.action import act, writing
from characters.services import armor
from common.documents import check_storable
from common.errors import Invalid, first_line
from games import files
from games.builtin import all_games
from games.format.game import Game
from games.loader import BadGame
from pictures.models import Image
from pictures.services import images
from tenplus.transfer.checks import check
from tenplus.transfer.document import Document
from tenplus.transfer.limits import RowCount
from tenplus.transfer.pictures import PictureReader
from tenplus.transfer.schema import ID_PATTERN, Header, row_type
from tenplus.transfer.tables import SETTINGS, TABLES, Table
from tenplus.transfer.undone_shows import UndoneShows

_ID = re.compile(ID_PATTERN)


def import_campaign(*, user: User, file: IO[bytes]) -> Member:
    campaigns.require_host(user)
    # Begun before the file is read, so that a retry which comes meanwhile is told to wait.
    campaign = Campaign()
    with transit.arriving(campaign, user):
        document = Document(file)
        with _at("campaign"):
            header = Header.model_validate(document.one("campaign"))
            check_storable(header.name, "name")
            check_storable(header.model_dump(mode="json")["former_tiers"], "former_tiers")
        campaign.name, campaign.unsaved_game = header.name, _carried_game(document, header)
        campaign.game_key = "" if campaign.unsaved_game else header.game
        for name, value in header.model_dump(mode="json", include=set(SETTINGS)).items():
            setattr(campaign, name, value)
        with transit.batch(campaign.pk):
            campaign.save()

        loader = _Loader(document, campaign, header)
        for table in TABLES:
            load = loader.load_pictures if table.file else loader.load
            load(table)
        with writing(), _at("campaign"):
            campaign.session_id = header.session and loader.link("session", header.session, "sessions")
            if campaign.unsaved_game:
                kept = games.keep_carried(user=user, key=header.game, game=campaign.unsaved_game)
                campaign.game_key, campaign.game_version, campaign.unsaved_game = kept.key, kept.version, None
            campaign.save(update_fields=["session", "game_key", "game_version"])
            Transit.objects.filter(campaign=campaign).delete()
            founder = campaigns.seat_founder(campaign, user)
            with act(founder) as action:
                armor.keep_imported(action)
                # A player's export lacks other people's prompts, so a battle may have to ask again.
                for battle in action.all(Battle.objects.filter(ended_seq=None)):
                    engine.advance(action, battle.pk)
    return founder


def _carried_game(document: Document, header: Header) -> Game | None:
    """A campaign of a built-in game carries none."""
    carried = document.one("game") if document.has_game else None
    if carried is None:
        if header.game not in all_games():
            raise Invalid("file", f"In its campaign, game: This server has no “{header.game}”, and the file lacks it.")
        return None
    try:
        return files.checked(carried)
    except BadGame as error:
        raise Invalid("file", f"In its game, {first_line(error)}") from None


class _Loader:
    def __init__(self, document: Document, campaign: Campaign, header: Header) -> None:
        self.document, self.campaign = document, campaign
        self.fresh_ids = new_ids()
        self.ids = dict(zip(document.ids, self.fresh_ids, strict=False)) | {header.id: campaign.pk}
        self.undone_shows = None if header.withdraws_undone_shows else UndoneShows()
        self.loaded: set[str] = set()
        self.done = 0

    def load(self, table: Table) -> None:
        count = RowCount(table, self.document.undos)
        for batch in self.document.batches(table.name, transit.BATCH_SIZE):
            rows, secrets = [], []
            for number, stored in batch:
                with _at(f"{table.name}, row {number}"):
                    row, secret = self._row(table, stored)
                count.add(row)
                rows.append(row)
                if secret:
                    secrets.append(SecretText(id=row.pk, campaign=self.campaign, text=secret))
                    secrets[-1].render()
            with self._saving(table, len(rows)):
                table.model._default_manager.bulk_create(rows)
                SecretText.objects.bulk_create(secrets)

    def load_pictures(self, table: Table) -> None:
        """One at a time, since each can take seconds."""
        count, reader = RowCount(table, undos=0), PictureReader()
        for [(number, stored)] in self.document.batches(table.name, 1):
            with _at(f"{table.name}, row {number}"):
                image = cast(Image, self._row(table, stored)[0])
                encoded = reader.read(stored[table.file])
            count.add(image)
            with self._saving(table, 1):
                images.store(image, encoded)

    @contextmanager
    def _saving(self, table: Table, rows: int) -> Iterator[None]:
        self.done += rows
        with _at(table.name), transit.batch(self.campaign.pk, 100 * self.done // self.document.counts.total()):
            yield

    def link(self, field: str, old_id: str, table: str) -> str:
        if old_id not in self.loaded or self.document.ids[old_id] != table:
            raise Invalid(field, f"It points to none of the file’s {table}.")
        return self.ids[old_id]

    def _row(self, table: Table, stored: Any) -> tuple[CampaignRow, str]:
        check_storable(stored, "text")
        valid = row_type(table.name).model_validate(stored)
        given = valid.model_dump(mode="json", exclude_unset=True, exclude={table.file})
        secret = given.pop(table.secret, "")
        columns = {"id": next(self.fresh_ids)} if "id" in table.omitted else {}
        for name, value in given.items():
            field = table.fields[name]
            if name in table.links:
                value = value and self.link(name, value, table.links[name].name)
            elif name == "portrait":
                value = value and self.link(name, value, "images")
            elif isinstance(field, models.DateTimeField):
                value = getattr(valid, name)
            elif name == "about" or not isinstance(field, models.TextField):
                value = self._with_new_ids(value)
            columns[field.attname] = value
        if "id" in given:
            self.loaded.add(given["id"])

        row = table.model(campaign=self.campaign, **columns)
        if isinstance(row, Event):
            row.changes = [{**change, "row": ""} for change in row.changes]
            row.action, row.final = row.seq, "It happened before the campaign was imported."
            if self.undone_shows:
                self.undone_shows.withdraw_from(row)
        check(row, self.campaign)
        if isinstance(row, Event):
            self._replace_members(row)
            row.reindex()
        if isinstance(row, MarkdownRow):
            row.render()
        return row, secret

    def _replace_members(self, entry: Event) -> None:
        """Members are not in the file, so each that a post names gets an id that is nobody's, the same throughout."""
        for name in ("mentions", "to"):
            if entry.is_post and name in entry.data:
                digests = (sha256(f"{self.campaign.pk} {old}".encode()).hexdigest() for old in entry.data[name])
                entry.data[name] = [f"0{digest}"[:ID_LENGTH] for digest in digests]

    def _with_new_ids(self, value: Any) -> Any:
        """Ids are also inside JSON columns, and in keys such as `better:ID`."""
        if isinstance(value, str):
            return _ID.sub(lambda old: self.ids.get(old[0], old[0]), value) if len(value) >= ID_LENGTH else value
        if isinstance(value, dict):
            return {self._with_new_ids(key): self._with_new_ids(inner) for key, inner in value.items()}
        return [self._with_new_ids(inner) for inner in value] if isinstance(value, list) else value


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Say where in the file a fault is."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        path = ".".join(map(str, first["loc"]))
        raise Invalid("file", f"In its {place}{f', {path}' if path else ''}: {first['msg']}.") from error
    except Invalid as error:
        raise Invalid("file", f"In its {place}, {error.field}: {error.message}") from error
    except IntegrityError as error:
        raise Invalid("file", f"In its {place}, a row is repeated or a number is out of range.") from error

"""The type of each table's rows, made from its model's fields."""

from functools import cache
from typing import Annotated, Any, Literal

from django.db import models
from pydantic import AwareDatetime, BaseModel, Field, create_model

from campaigns.models.base import ID_LENGTH
from campaigns.rules.former_tiers import FormerTiers
from campaigns.selectors.log import LAST_SEQ
from characters.rules.files.fitting import LONGEST_NOTES
from common.lengths import NAME_LENGTH
from games.format.base import Data, Key
from tenplus.transfer.tables import BY_NAME

ID_PATTERN = f"[0-9a-z]{{{ID_LENGTH}}}"
Id = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]
# Half of what the column holds, which leaves room to play on.
Seq = Annotated[int, Field(ge=0, le=LAST_SEQ // 2)]
_Moment = Annotated[AwareDatetime, Field(gt="1970-01-01T00:00:00Z", lt="9000-01-01T00:00:00Z")]
# A log entry can quote several of the longest texts that people may type.
_Text = Annotated[str, Field(max_length=2_000_000)]
_Notes = Annotated[str, Field(max_length=LONGEST_NOTES)]


class Header(Data):
    id: Id
    name: Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
    game: Key
    session: Id | None
    seq: Seq
    game_seq: Seq = 0
    former_tiers: Annotated[list[FormerTiers], Field(max_length=1000)] = []
    typed_dice: bool = True
    lifestyle: bool = True
    specials: bool = True
    blind_battles: bool = False
    paused: bool = False
    # The first release didn't, so an import of one of its files has to.
    withdraws_undone_shows: bool = False


@cache
def row_type(table_name: str) -> type[BaseModel]:
    table = BY_NAME[table_name]
    types: dict[str, Any] = {table.secret: (_Notes, "")} if table.secret else {}
    if table.file:
        types[table.file] = (str, ...)
    for name, field in table.fields.items():
        kind = table.shapes[name] if isinstance(field, models.JSONField) else _plain_type(field)
        is_optional = (field.has_default() or field.blank or field.null) and not field.primary_key
        types[name] = (kind | None if field.null else kind, None if is_optional else ...)
    return create_model(table.name, __base__=Data, **types)


def _plain_type(field: "models.Field[Any, Any]") -> Any:
    if field.primary_key or field.is_relation:
        return Id
    if field.choices:
        return Literal[tuple(value for value, _ in field.flatchoices)]
    if isinstance(field, models.CharField):
        return Annotated[str, Field(max_length=field.max_length)]
    return {
        "BooleanField": bool,
        "DateTimeField": _Moment,
        "PositiveIntegerField": Seq,
        "PositiveSmallIntegerField": Annotated[int, Field(ge=0, le=30_000)],
        "SmallIntegerField": Annotated[int, Field(ge=-30_000, le=30_000)],
        "TextField": _Text,
    }[field.get_internal_type()]

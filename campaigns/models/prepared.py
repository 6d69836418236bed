"""Queries whose SQL is built once, for the few that every roll makes.

The ORM takes several times longer to build a simple query than the database takes to run it.
"""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from itertools import count
from typing import Any, Generic, ParamSpec, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.query import get_related_populators

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

# Stand-ins for the arguments are numbered from here, which no constant in a query comes near.
_FIRST_STAND_IN = 1_987_654_000


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """Make a function that returns a queryset return its rows, and call it only once.

    Its arguments are strings, integers and non-empty tuples of strings, which it may only pass to filters,
    and models. It can use `select_related`, but not `annotate`, `values` or `prefetch_related`.
    """

    @lru_cache(maxsize=256)
    def statement(shapes: tuple[Any, ...]) -> _Select[M]:
        numbers = count(_FIRST_STAND_IN)
        return _Select(build(*(_stand_in(shape, numbers) for shape in shapes)))  # type: ignore[call-arg]

    @wraps(build)
    def run(*arguments: P.args, **_: P.kwargs) -> list[M]:
        shapes: list[Any] = []
        values: list[Any] = []
        for argument in arguments:
            if isinstance(argument, tuple):
                shapes.append(len(argument))
                values.extend(argument)
            elif isinstance(argument, type):
                shapes.append(argument)
            else:
                shapes.append(int if isinstance(argument, int) else str)
                values.append(argument)
        return statement(tuple(shapes)).run(values)

    return run


def _stand_in(shape: Any, numbers: "count[int]") -> Any:
    if isinstance(shape, int):
        return tuple(str(next(numbers)) for _ in range(shape))
    return shape(next(numbers)) if shape in (int, str) else shape


class _Select(Generic[M]):
    def __init__(self, queryset: QuerySet[M]) -> None:
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = compiler.as_sql()
        self.model = queryset.model
        self.columns = [field.attname for field in self.model._meta.concrete_fields]
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        self.related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]
        numbers = {at: int(each) for at, each in enumerate(self.parameters) if str(each).isdecimal()}
        # Which argument each parameter is, where it is one.
        self.arguments = {at: n - _FIRST_STAND_IN for at, n in numbers.items() if n >= _FIRST_STAND_IN}

    def run(self, values: list[Any]) -> list[M]:
        parameters = list(self.parameters)
        for at, argument in self.arguments.items():
            parameters[at] = values[argument]
        connection = connections[DEFAULT_DB_ALIAS]
        with _cursor(connection) as cursor:
            cursor.execute(self.sql, parameters)
            return [self._instance(list(row), connection) for row in cursor.fetchall()]

    def _instance(self, row: list[Any], connection: Any) -> M:
        for at, (converters, column) in self.converters.items():
            for convert in converters:
                row[at] = convert(row[at], column, connection)
        instance = self.model.from_db(DEFAULT_DB_ALIAS, self.columns, row[: len(self.columns)])
        for related in self.related:
            related.populate(row, instance)
        return instance


def insert(row: Model) -> None:
    """`row.save(force_insert=True)`, for a model that sets its own id and needs no signal."""
    _execute(*_insert_statement(type(row)), row)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, column: str) -> None:
    """`row.save(update_fields=[column])`, likewise."""
    _execute(*_update_statement(type(row), column), row)


@cache
def _insert_statement(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = list(model._meta.concrete_fields)
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({slots})', fields


@cache
def _update_statement(model: type[Model], column: str) -> tuple[str, list["Field[Any, Any]"]]:
    field = next(field for field in model._meta.concrete_fields if field.attname == column)
    return f'UPDATE "{model._meta.db_table}" SET "{field.column}" = %s WHERE "id" = %s', [field, model._meta.pk]


def _execute(sql: str, fields: list["Field[Any, Any]"], row: Model) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with _cursor(connection) as cursor:
        cursor.execute(sql, [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields])


def _cursor(connection: Any) -> Any:
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        # Django's own cursor writes the values into the SQL, so the server would have to plan it afresh each time.
        cursor.cursor = psycopg.Cursor(connection.connection)
    return cursor

"""What is in the database, for checking that something left it alone."""

from contextlib import contextmanager

from django.apps import apps
from django.db import connection

from campaigns.models import AttemptCount


def our_models():
    """Less the count of attempts, which a refusal does add to."""
    return [
        model for model in apps.get_models() if model.__module__.split(".")[0] != "django" and model is not AttemptCount
    ]


def raw_rows():
    """Without the ORM, which takes longer to build these queries than most tests take to run."""
    rows = {}
    with connection.cursor() as cursor:
        for meta in (model._meta for model in our_models()):
            cursor.execute(f'SELECT * FROM "{meta.db_table}" ORDER BY "{meta.pk.column}"')
            rows[meta.label] = cursor.fetchall()
    return rows


@contextmanager
def nothing_changes():
    before = raw_rows()
    yield
    assert raw_rows() == before

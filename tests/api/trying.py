from functools import cache

from django.db import transaction
from drf_spectacular.generators import SchemaGenerator


@cache
def described():
    """The schema of the API as it is now."""
    return SchemaGenerator().get_schema(public=True)


def status_of(person, *request, **headers):
    """Make a request, and roll back whatever it did."""
    with transaction.atomic():
        response = person.request(*request, **headers)
        transaction.set_rollback(True)
    return response.status_code

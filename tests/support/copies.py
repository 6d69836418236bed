"""Play something once, and give each test its own copy of the result."""

import pickle

from django.db import transaction

from campaigns.models import Row
from tests.support.stored import our_models


class Original:
    """What `build` returned and the rows that it added. The database is left as it was."""

    def __init__(self, build):
        with transaction.atomic():
            before = {model: list(model.objects.values_list("pk", flat=True)) for model in our_models()}
            built = build()
            added = {model: list(model.objects.exclude(pk__in=keys)) for model, keys in before.items()}
            transaction.set_rollback(True)
        self._pickled = pickle.dumps((built, added))
        self._ids = [row.pk for rows in added.values() for row in rows if isinstance(row, Row)]
        self._copies = 0

    def copy(self):
        """Store the rows under new ids, so that what a process keeps by id (a rate limit, say) stays with one test."""
        self._copies += 1
        pickled = self._pickled
        for old in self._ids:
            # Only the end changes, so ids keep their length and their order.
            pickled = pickled.replace(old.encode(), f"{old[:-4]}{self._copies:04x}".encode())
        built, added = pickle.loads(pickled)
        for model, rows in added.items():
            model.objects.bulk_create(rows)
        return built

"""The floor: the smallest Django app that does a roll's kind of work, on Tenplus's server and database settings.

It checks a token, bumps a counter and inserts a row in one transaction, and sends one line to a table's listeners.
"""

import asyncio
import hashlib
import sys
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any

import django
import uvicorn
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection, models, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path

settings.MIDDLEWARE, settings.ROOT_URLCONF = [], __name__
django.setup()

from campaigns.services.action import writing  # noqa: E402
from tenplus import server  # noqa: E402

TOKEN = "floor"
TABLES = 1

listeners: dict[str, list[asyncio.Queue[bytes]]] = defaultdict(list)
loops: list[asyncio.AbstractEventLoop] = []


class Key(models.Model):  # noqa: DJ008
    digest = models.CharField(max_length=64, unique=True)

    class Meta:
        app_label = "floor"


class Tally(models.Model):  # noqa: DJ008
    seq = models.IntegerField(default=0)

    class Meta:
        app_label = "floor"


class Line(models.Model):  # noqa: DJ008
    table = models.IntegerField(db_index=True)
    seq = models.IntegerField()
    text = models.TextField()

    class Meta:
        app_label = "floor"


def digest(header: str) -> str:
    return hashlib.sha256(header.encode()).hexdigest()


def roll(request: HttpRequest, table: int) -> HttpResponse:
    if not Key._default_manager.filter(digest=digest(request.headers["Authorization"])).exists():
        return HttpResponse(status=401)
    with writing():
        tally = Tally._default_manager.select_for_update().get(pk=table)
        tally.seq += 1
        tally.save(update_fields=["seq"])
        Line._default_manager.create(table=table, seq=tally.seq, text=request.body.decode())
        transaction.on_commit(partial(loops[0].call_soon_threadsafe, tell, str(table), tally.seq))
    return JsonResponse({"event": tally.seq}, status=201)


def tell(table: str, seq: int) -> None:
    for queue in listeners[table]:
        queue.put_nowait(b"id: %d\ndata: rolled\n\n" % seq)


urlpatterns = [path("roll/<int:table>/", roll), path("healthz", lambda request: HttpResponse())]


async def application(django_app: Any, scope: Any, receive: Any, send: Any) -> None:
    loops[:] = [asyncio.get_running_loop()]
    if not scope["path"].startswith("/stream/"):
        await django_app(scope, receive, send)
        return
    queue: asyncio.Queue[bytes] = asyncio.Queue()
    queue.put_nowait(b": open\n\n")
    listeners[table := scope["path"].split("/")[2]].append(queue)
    await send({"type": "http.response.start", "status": 200, "headers": []})

    async def relay() -> None:
        while True:
            await send({"type": "http.response.body", "body": await queue.get(), "more_body": True})

    relaying = asyncio.create_task(relay())
    while (await receive())["type"] != "http.disconnect":
        pass
    relaying.cancel()
    listeners[table].remove(queue)


def main() -> None:
    with connection.schema_editor() as editor:
        for model in (Key, Tally, Line):
            editor.create_model(model)
    Key._default_manager.create(digest=digest(f"Bearer {TOKEN}"))
    Tally._default_manager.bulk_create(Tally(pk=table) for table in range(1, TABLES + 1))
    connection.close()
    server.use_a_pool()
    server.tune_garbage_collection()
    app = partial(application, server.to_asgi(get_wsgi_application()))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(server.configuration(app, port=int(sys.argv[-1]))).run()


if __name__ == "__main__":
    main()

"""Carries notifications between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

A message names only a campaign. Listeners read its entries by seq, so a late or doubled one does no harm.
"""

import logging
import secrets
import time
from queue import SimpleQueue
from threading import Thread
from typing import Any

import psycopg
from django.db import connection

from campaigns.live.hub import Hub
from common.errors import first_line

CHANNEL = "tenplus"
RETRY_SECONDS = 0.5
# After a message goes, any that follow this closely go together.
GATHER_SECONDS = 0.025

logger = logging.getLogger(__name__)


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._name = secrets.token_hex(8)
        # Campaigns to announce. None ends the queue.
        self._outbox: SimpleQueue[str | None] = SimpleQueue()
        self._sender = Thread(target=self._send, name="notify", daemon=True)

    def start(self) -> None:
        self._sender.start()
        Thread(target=self._listen, name="listen", daemon=True).start()

    def notify(self, campaign_id: str) -> None:
        """Tell the other processes, without keeping the caller waiting."""
        self._outbox.put(campaign_id)

    def stop(self) -> None:
        """Give what is still to be announced a moment to go out."""
        self._outbox.put(None)
        self._sender.join(timeout=1)

    def _send(self) -> None:
        campaigns: set[str | None] = set()
        while True:
            try:
                with _connect("tenplus notify") as link:
                    while True:
                        while not (campaigns and self._outbox.empty()):
                            campaigns.add(self._outbox.get())
                        messages = [f"{self._name} {campaign}" for campaign in campaigns if campaign]
                        link.execute("SELECT pg_notify(%s, unnest(%s::text[]))", [CHANNEL, messages])
                        if None in campaigns:
                            return
                        campaigns.clear()
                        time.sleep(GATHER_SECONDS)
            except psycopg.Error:
                time.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        was_cut_off = False
        while True:
            try:
                with _connect("tenplus listen") as link:
                    link.execute(f"LISTEN {CHANNEL}")
                    if was_cut_off:
                        logger.warning("PostgreSQL is back.")
                        # Replace the pool's dead connections now, or requests would find them one by one.
                        connection.pool.check()  # type: ignore[attr-defined]
                    was_cut_off = False
                    self._hub.notify_all()
                    for message in link.notifies():
                        sender, _, campaign_id = message.payload.partition(" ")
                        if sender != self._name:
                            self._hub.notify(campaign_id)
            except psycopg.Error as error:
                if not was_cut_off:
                    logger.warning("Waiting for PostgreSQL: %s", first_line(error))
                was_cut_off = True
                time.sleep(RETRY_SECONDS)


def _connect(name: str) -> psycopg.Connection[Any]:
    parameters = {**connection.get_connection_params(), "application_name": name}
    return psycopg.connect(**parameters, autocommit=True)

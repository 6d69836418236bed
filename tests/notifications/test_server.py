import pytest

from tests.support.listener import SECRET, Listener
from tests.support.server import CLUSTER, Server, eventually

pytestmark = [pytest.mark.slow, pytest.mark.database]


def test_nothing_is_lost_while_the_service_is_down_and_the_server_is_killed(tmp_path):
    listener = Listener()
    listener.answers = [(503, {})] * 1000
    with Server(tmp_path, TENPLUS_NOTIFY="any", no_proxy="127.0.0.1") as server:
        mc = server.start().client("Mara")
        campaign = mc.post("campaigns/", json={"name": "Salt Flats", "game": "apocalypse-world"}).json()["id"]
        hook = mc.post(f"campaigns/{campaign}/hooks/", json={"url": listener.address}).json()["id"]
        mc.post(f"campaigns/{campaign}/notes/", json={"text": "0"})
        eventually(lambda: mc.get(f"hooks/{hook}/").json()["problem"])
        server.process.kill()
        server.process.wait()
        listener.answers.clear()
        server.start(*(("--workers", "2") if CLUSTER else ()))
        for number in range(1, 20):
            mc.post(f"campaigns/{campaign}/notes/", json={"text": str(number)})
        eventually(lambda: "Mara: 19" in "".join(listener.messages))
    listener.close()
    assert "\n".join(listener.messages).splitlines() == [f"Mara: {number}" for number in range(20)]
    assert SECRET not in server.output.read_text()

"""An https public address, behind the nginx site in deploy/."""

import json
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.game import Game
from tests.support.nginx import find_nginx
from tests.support.server import Server, eventually
from tests.support.system import free_port

pytestmark = pytest.mark.slow

SITE = Path(__file__).parents[2] / "deploy/nginx.conf"
# On loopback, but not the proxy's own address.
CLIENT_ADDRESS = "127.0.0.2"
NGINX = find_nginx()


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    url = f"https://localhost:{free_port()}"
    with Server(tmp_path_factory.mktemp("proxy"), TENPLUS_PUBLIC_URL=url, TENPLUS_RATE_LIMITS="off") as server:
        server.public_url = url
        server.mc, server.ana = server.client("Mara"), server.client("Ana")
        server.program = [sys.executable, Path(__file__).with_name("echoing.py")]
        yield server.start()


@pytest.fixture
def browser(public, tmp_path):
    if not NGINX:
        pytest.skip("nginx is not installed")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    port, public.plain_port = httpx.URL(public.public_url).port, free_port()
    site = SITE.read_text()
    for original, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{public.port}",
        "listen 80": f"listen 127.0.0.1:{public.plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/tenplus": str(tmp_path),
    }.items():
        site = site.replace(original, ours)
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    logs = "access_log access.log; error_log error.log info;"
    main = f"daemon off; master_process off; pid pid; events {{}} http {{ {logs} {folders}\n{site} }}"
    (tmp_path / "nginx.conf").write_text(main)

    def is_up():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    transport = httpx.HTTPTransport(verify=trust, local_address=CLIENT_ADDRESS)
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(is_up)
            with httpx.Client(base_url=public.public_url, transport=transport, trust_env=False, timeout=30) as client:
                yield client
        finally:
            nginx.kill()


def test_the_deployment_checks_pass_and_sign_up_is_by_invite(public):
    assert "no issues" in public.succeed("manage", "check", "--deploy", "--fail-level", "WARNING")
    script = "from django.conf import settings; print(settings.SIGNUP)"
    assert public.succeed("manage", "shell", "-v", "0", "-c", script) == "invite\n"


def test_plain_http_is_redirected_only_if_the_proxy_says_that_it_was_used(public):
    assert public.mc.get("campaigns/").status_code == 200
    redirected = public.mc.get("campaigns/", headers={"X-Forwarded-Proto": "http"})
    assert redirected.headers["Location"] == f"{public.public_url}/api/v1/campaigns/"
    assert public.mc.get("campaigns/", headers={"Host": "elsewhere.example"}).status_code == 400


def test_only_the_proxy_may_give_the_clients_address(public, browser):
    claim = {"X-Forwarded-For": "127.0.0.9"}
    assert browser.get("/healthz", headers=claim).headers["Client-Address"] == CLIENT_ADDRESS
    assert browser.get(f"{public.url}/healthz", headers=claim).headers["Client-Address"] == CLIENT_ADDRESS
    assert public.mc.get("campaigns/", headers=claim).headers["Client-Address"] == "127.0.0.9"


def test_forms_links_limits_and_the_stream_work_through_nginx(public, browser):
    game = Game(public)
    api = f"/api/v1/{game.path}"
    assert "max-age" in browser.get("/sign-in/").headers["Strict-Transport-Security"]
    form = {"username": "ana", "password": "a long password", "csrfmiddlewaretoken": browser.cookies["tenplus_csrf"]}
    assert browser.post("/sign-in/", data=form, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    assert "Secure" in browser.post("/sign-in/", data=form, headers={"Origin": public.public_url}).headers["Set-Cookie"]

    with browser.stream("GET", f"{api}stream/") as stream:
        heard = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))
        assert game.note("Through the proxy") == next(heard)
    while not (following := browser.get(f"{api}events/").json()["next"]):
        for _ in range(50):
            game.note("Filling a page")
    assert following.startswith(f"{public.public_url}{api}events/?")
    assert browser.post(f"{api}notes/", json={"text": "x" * 3_000_000}).json()["code"] == "too-large"


def test_nginx_logs_no_invite_code(public, browser, tmp_path):
    for origin, status in [(f"http://localhost:{public.plain_port}", 301), (public.public_url, 404)]:
        assert browser.get(f"{origin}/join/SECRETS1/").status_code == status
        # Something for the error log.
        assert browser.get(f"{origin}/join/SECRETS1/", headers={"Padding": "x" * 9000}).status_code == 400
    # One process takes requests in turn, so by this one's answer the others have been logged.
    browser.get("/healthz")
    assert "SECRETS1" not in (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()

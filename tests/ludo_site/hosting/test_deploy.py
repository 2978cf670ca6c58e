"""The files in deploy/: the site behind Caddy and nginx, and what systemd makes of the units."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from ludo_site.hosting import logs
from tests import clients
from tests.cluster.stores import find_program, free_port, installed
from tests.ludo_site.hosting.front_servers import DEPLOY, Caddy, Nginx
from tests.servers import PATIENCE, ROOT

TOKEN = "open-sesame"


def _in_front_of_a_site(kind, start_server):
    front = installed(kind)
    script = f"set -a; . {DEPLOY}/ludo.env; echo $LUDO_TRUSTED_PROXIES"
    front.site = start_server(
        LUDO_PUBLIC_URL=front.url,
        LUDO_TRUSTED_PROXIES=subprocess.check_output(["sh", "-c", script], text=True),
        LUDO_METRICS_TOKEN=TOKEN,
        LUDO_RATE_LIMITS="on",
    )
    front.upstream = {"127.0.0.1:8000": f"127.0.0.1:{front.site.port}"}
    with front:
        yield front


@pytest.fixture(scope="module")
def nginx(start_module_server):
    yield from _in_front_of_a_site(Nginx, start_module_server)


@pytest.fixture(scope="module")
def caddy(start_module_server):
    yield from _in_front_of_a_site(Caddy, start_module_server)


@pytest.fixture(params=["caddy", "nginx"])
def front(request):
    return request.getfixturevalue(request.param)


def browser(url, address="127.0.0.1", **headers):
    transport = httpx.HTTPTransport(verify=clients.TLS, local_address=address)
    return httpx.Client(
        base_url=url, transport=transport, headers=headers, timeout=PATIENCE, trust_env=False
    )


def figures(front):
    with browser(front.site.url, Authorization=f"Bearer {TOKEN}") as prometheus:
        families = text_string_to_metric_families(prometheus.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_a_game_is_played_over_tls_counted_and_kept_out_of_the_logs(front, visit):
    ann, bob = (visit(name, front, Referer=f"{front.url}/") for name in ("Ann", "Bob"))
    before = figures(front)
    sockets = clients.start(ann, bob, variant="twist5", house_rules=["quick"])
    state = clients.play(sockets, lambda state: state["seq"] >= 2)

    page = ann.http.get(f"/t/{state['code']}/")
    assert f"{front.url}/t/{state['code']}/" in page.text
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert all(cookie.secure for cookie in ann.http.cookies.jar)
    assert ann.http.get(re.search(r'"(/static/[^"]+)"', page.text)[1]).is_success

    after = figures(front)
    actions = ("ludo_action_seconds_count",)
    assert after[actions] - before[actions] == state["seq"]
    assert after["ludo_sockets",] == 2
    assert after["ludo_tables", "playing"] == after["ludo_up", "database"] == 1
    assert after["ludo_http_responses_total", "201"] == 1

    assert clients.play(sockets)["status"] == "over"

    logs = "".join(path.read_text() for path in front.folder.glob("*log")) + front.site.log
    assert "POST 201" in logs or isinstance(front, Caddy)  # It keeps no access log.
    assert state["code"] not in logs


def test_plain_http_leads_to_https_except_for_certificates_and_probes(nginx):
    (nginx.folder / ".well-known/acme-challenge").mkdir(parents=True)
    (nginx.folder / ".well-known/acme-challenge/token").write_text("proof")
    with browser(f"http://127.0.0.1:{nginx.plain_port}") as plain:
        assert plain.get("/lobby/?a=1").headers["Location"] == f"{nginx.url}/lobby/?a=1"
        assert plain.get("/.well-known/acme-challenge/token").text == "proof"
    with browser(nginx.site.url, "127.0.0.2", **{"X-Forwarded-Proto": "https"}) as stranger:
        assert stranger.get("/lobby/").headers["Location"] == f"{nginx.url}/lobby/"
        assert stranger.get("/healthz").is_success


def test_allauth_counts_each_visitor_whatever_they_claim(front):
    def attempts(address):
        with browser(front.url, address, Origin=front.url) as visitor:
            visitor.get("/api/v1/me")
            for number in range(200):
                headers = {
                    "X-CSRFToken": visitor.cookies["csrftoken"],
                    "X-Forwarded-For": f"192.0.2.{number}",
                }
                yield visitor.post("/accounts/password/reset/key/1-x/", headers=headers).status_code

    assert 429 in attempts("127.0.0.2")
    assert next(attempts("127.0.0.3")) == 200


def test_metrics_need_the_token_and_are_off_without_one(front, client, db):
    for header in ("", "Bearer", "Bearer open", f"Basic {TOKEN}", "Bearer ø".encode()):
        with browser(front.site.url, Authorization=header) as prometheus:
            assert prometheus.get("/metrics").status_code == 401
    with browser(front.url, Authorization=f"Bearer {TOKEN}") as outsider:
        assert outsider.get("/metrics").status_code == 404
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


class NoContent(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(204)
        self.end_headers()


@contextmanager
def answering(port):
    with HTTPServer(("127.0.0.1", port), NoContent) as process:
        threading.Thread(target=process.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            process.shutdown()


def test_processes_restart_one_at_a_time_without_a_502():
    nginx, ports = installed(Nginx), (free_port(), free_port())
    nginx.upstream = {
        "127.0.0.1:8000": f"127.0.0.1:{ports[0]}",
        "#server 127.0.0.1:8001": f"server 127.0.0.1:{ports[1]}",
    }
    with nginx, browser(nginx.url) as visitor:
        for the_one_that_is_up in ports:
            with answering(the_one_that_is_up):
                assert [visitor.get("/").status_code for _ in range(4)] == [204] * 4


def test_caddy_finds_the_process_that_is_up_and_logs_no_address_when_none_is():
    caddy, ports = installed(Caddy), (free_port(), free_port())
    caddy.upstream = {"127.0.0.1:8000": f"127.0.0.1:{ports[0]} 127.0.0.1:{ports[1]}"}
    caddy.upstream["lb_try_duration 15s"] = "lb_retries 40\n\t\tlb_try_interval 1ms"
    with caddy, browser(caddy.url) as visitor:
        for the_one_that_is_up in ports:
            with answering(the_one_that_is_up):
                assert [visitor.get("/").status_code for _ in range(4)] == [204] * 4
        assert visitor.get("/t/K7M2QP/").status_code == 502
        assert "K7M2QP" not in (caddy.folder / "log").read_text()


def test_the_guide_shows_the_caddyfile_as_it_is():
    lines = (DEPLOY / "Caddyfile").read_text().expandtabs(4).partition("\n\n")[2].splitlines()
    shown = "\n".join(line for line in lines if "#" not in line)
    assert shown in (ROOT / "docs/deploy.md").read_text()


def test_compose_overrides_nothing_that_the_host_has_set():
    site = (DEPLOY / "compose.yaml").read_text().partition("  postgres:\n")[0]
    variables = dict(re.findall(r"^ +([A-Z_]+): (.*)", site, re.MULTILINE))
    assert "LUDO_TRUSTED_PROXIES" in variables
    assert all(value.startswith(f"${{{name}:") for name, value in variables.items())


def test_every_docker_builder_is_given_only_what_the_wheel_is_made_of():
    """Only BuildKit reads an ignore file that lies beside the Dockerfile."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    first, *rest = [line for line in lines if not line.startswith("#")]
    let_in = {line[1:] for line in rest if line.startswith("!")}
    assert first == "*"
    assert let_in >= set(logs.OWN_PACKAGES)
    assert not any(name.startswith(("deploy", ".", "*")) for name in let_in)


def test_systemd_accepts_the_units(tmp_path):
    if find_program("systemd-analyze") is None:
        pytest.skip("systemd-analyze is not installed (Debian's package is systemd)")
    for unit in (*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")):
        text = unit.read_text().replace("/opt/ludo/venv/bin/ludo", sys.executable)
        (tmp_path / unit.name.replace("@", "@8000")).write_text(text)
    command = ["systemd-analyze", "verify", "--man=no", *tmp_path.iterdir()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "ludo" not in done.stderr  # An unknown key is only a warning.

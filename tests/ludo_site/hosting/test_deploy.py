"""The files in deploy/: the site behind a real nginx, and what systemd makes of the units."""

import re
import signal
import socket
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
from tests.cluster.stores import Store, find_program, free_port, installed
from tests.servers import PATIENCE, ROOT

DEPLOY = ROOT / "deploy"
TOKEN = "open-sesame"
MAIN_CONFIG = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi; access_log off;
    include site.conf;
}
"""


class Nginx(Store):
    """With deploy/nginx.conf, changed only in its addresses and folders."""

    program, package, crash = "nginx", "nginx-light", signal.SIGTERM

    def __init__(self):
        super().__init__()
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    def start(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=ludo"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = ["openssl", *request.split(), *files.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        clients.TLS.load_verify_locations(self.folder / "fullchain.pem")

        config = re.sub(r" *listen \[::\].*\n", "", (DEPLOY / "nginx.conf").read_text())
        for theirs, ours in {
            **self.upstream,
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "https://ludo.example.org": self.url,
            "/etc/letsencrypt/live/ludo.example.org": self.folder,
            "/var/log/nginx": self.folder,
            "/var/www/html": self.folder,
        }.items():
            assert theirs in config
            config = config.replace(theirs, str(ours))
        (self.folder / "site.conf").write_text(config)
        (self.folder / "nginx.conf").write_text(MAIN_CONFIG)
        return self._launch(["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@pytest.fixture(scope="module")
def nginx(start_module_server):
    nginx = installed(Nginx)
    script = f"set -a; . {DEPLOY}/ludo.env; echo $LUDO_TRUSTED_PROXIES"
    nginx.site = start_module_server(
        LUDO_PUBLIC_URL=nginx.url,
        LUDO_TRUSTED_PROXIES=subprocess.check_output(["sh", "-c", script], text=True),
        LUDO_METRICS_TOKEN=TOKEN,
        LUDO_RATE_LIMITS="on",
    )
    nginx.upstream = {"127.0.0.1:8000": f"127.0.0.1:{nginx.site.port}"}
    with nginx:
        yield nginx


def browser(url, address="127.0.0.1", **headers):
    transport = httpx.HTTPTransport(verify=clients.TLS, local_address=address)
    return httpx.Client(
        base_url=url, transport=transport, headers=headers, timeout=PATIENCE, trust_env=False
    )


def figures(nginx):
    with browser(nginx.site.url, Authorization=f"Bearer {TOKEN}") as prometheus:
        families = text_string_to_metric_families(prometheus.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_a_game_is_played_over_tls_counted_and_kept_out_of_the_logs(nginx, visit):
    ann, bob = (visit(name, nginx, Referer=f"{nginx.url}/") for name in ("Ann", "Bob"))
    before = figures(nginx)
    sockets = clients.start(ann, bob)
    state = clients.play(sockets, lambda state: state["seq"] >= 10)

    page = ann.http.get(f"/t/{state['code']}/")
    assert f"{nginx.url}/t/{state['code']}/" in page.text
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert all(cookie.secure for cookie in ann.http.cookies.jar)
    assert ann.http.get(re.search(r'"(/static/[^"]+)"', page.text)[1]).is_success

    after = figures(nginx)
    actions = ("ludo_action_seconds_count",)
    assert after[actions] - before[actions] == state["seq"]
    assert after["ludo_sockets",] == 2
    assert after["ludo_tables", "playing"] == after["ludo_up", "database"] == 1
    assert after["ludo_http_responses_total", "201"] == 1

    logs = "".join(path.read_text() for path in nginx.folder.glob("*log")) + nginx.site.log
    assert "POST 201" in logs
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


def test_allauth_counts_each_visitor_whatever_they_claim(nginx):
    def attempts(address):
        with browser(nginx.url, address, Origin=nginx.url) as visitor:
            visitor.get("/api/v1/me")
            for number in range(200):
                headers = {
                    "X-CSRFToken": visitor.cookies["csrftoken"],
                    "X-Forwarded-For": f"192.0.2.{number}",
                }
                yield visitor.post("/accounts/password/reset/key/1-x/", headers=headers).status_code

    assert 429 in attempts("127.0.0.2")
    assert next(attempts("127.0.0.3")) == 200


def test_metrics_need_the_token_and_are_off_without_one(nginx, client, db):
    for header in ("", "Bearer", "Bearer open", f"Basic {TOKEN}", "Bearer ø".encode()):
        with browser(nginx.site.url, Authorization=header) as prometheus:
            assert prometheus.get("/metrics").status_code == 401
    with browser(nginx.url, Authorization=f"Bearer {TOKEN}") as outsider:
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

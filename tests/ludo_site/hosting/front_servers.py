"""A real nginx and a real Caddy on loopback, each with its file from deploy/."""

import os
import re
import signal
import socket
import subprocess

from tests import clients
from tests.cluster.stores import Store, free_port
from tests.servers import ROOT

DEPLOY = ROOT / "deploy"
NGINX_CONFIG = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi; access_log off;
    include site.conf;
}
"""
# No admin endpoint, no certificate authority, and nothing added to the machine's trust.
CADDY_OPTIONS = """
    admin off
    auto_https off
    ocsp_stapling off
    skip_install_trust
    default_bind 127.0.0.1
    default_sni 127.0.0.1
"""


class FrontServer(Store):
    crash = signal.SIGTERM

    def __init__(self):
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.upstream = {}

    def _make_certificate(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = ["openssl", *request.split(), "-subj", f"/CN={self.folder.name}", *files.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        clients.TLS.load_verify_locations(self.folder / "fullchain.pem")

    def _write(self, name, config, changes):
        for theirs, ours in {**self.upstream, **changes}.items():
            assert theirs in config
            config = config.replace(theirs, str(ours))
        (self.folder / name).write_text(config)

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Nginx(FrontServer):
    """Changed only in its addresses and folders."""

    program, package = "nginx", "nginx-light"

    def start(self):
        self._make_certificate()
        self.plain_port = free_port()
        config = re.sub(r" *listen \[::\].*\n", "", (DEPLOY / "nginx.conf").read_text())
        changes = {
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "https://ludo.example.org": self.url,
            "/etc/letsencrypt/live/ludo.example.org": self.folder,
            "/var/log/nginx": self.folder,
            "/var/www/html": self.folder,
        }
        self._write("site.conf", config, changes)
        (self.folder / "nginx.conf").write_text(NGINX_CONFIG)
        return self._launch(["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])


class Caddy(FrontServer):
    """Changed in its addresses, and given a certificate where it would fetch one."""

    program = package = "caddy"

    def start(self):
        self._make_certificate()
        changes = {
            "\n{\n": f"\n{{{CADDY_OPTIONS}",
            "\nludo.example.org {": f"\n{self.url} {{\n\ttls fullchain.pem privkey.pem",
        }
        self._write("Caddyfile", (DEPLOY / "Caddyfile").read_text(), changes)
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        return self._launch(["run", "--config", "Caddyfile"], env={"PATH": os.defpath, **homes})

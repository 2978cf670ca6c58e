import errno
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connections

from ludo_site import prepare, servers
from wire import addresses


class Command(BaseCommand):
    help = "Prepare the data folder, migrate, and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for the whole network")
        parser.add_argument("--port", default=8000, type=int)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = self.listen(host, port)
        prepare.migrate()
        if not settings.DEBUG:
            prepare.collect_static()
        addresses.listening_on(*listener.getsockname()[:2])
        self.announce()
        connections.close_all()
        servers.run_daphne(listener)

    def listen(self, host: str, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, backlog=4096)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Choose another: --port 8123, or make run PORT=8123."
                ) from error
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error

    def announce(self) -> None:
        url = settings.LUDO_PUBLIC_URL or addresses.own_url()
        self.stdout.write(f"{settings.LUDO_SITE_NAME} is ready at {url}/ (Ctrl+C stops it)")
        if addresses.is_loopback(url):
            self.stdout.write(
                "Only this computer can reach it. For phones on the same Wi-Fi: "
                "make run HOST=0.0.0.0, or ludo serve --host 0.0.0.0"
            )
        if settings.LUDO_PUBLIC_URL:
            self.stdout.write(f"Listening on {addresses.own_url()}/")
        self.stdout.write(f"Data folder: {settings.LUDO_DATA_DIR}")
        self.stdout.flush()

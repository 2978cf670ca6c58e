from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connections

from accounts import own_site
from ludo_site.hosting import environment, peer_check, prepare, serve_lock, servers, stores
from ludo_site.hosting.servers import listening
from ludo_site.staff import first_account
from wire import addresses


class Command(BaseCommand):
    help = "Prepare the data folder, migrate, and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for the whole network")
        parser.add_argument("--port", default=8000, type=int)
        parser.add_argument("--server", default="daphne", choices=servers.NAMES, type=str.lower)

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        listener = listening.listen(host, port)
        addresses.listening_on(*listener.getsockname()[:2])
        stores.check_redis()
        serve_lock.join()
        prepare.migrate()
        prepare.require_writable()
        own_site.read()
        if not settings.DEBUG:
            prepare.collect_static()
        run = servers.load(server)
        peer_check.check()
        message = announcement(listening.raise_file_limit())
        connections.close_all()

        def ready() -> None:
            servers.tune_garbage_collection()
            servers.shorten_switch_interval()
            self.stdout.write(message)
            self.stdout.flush()

        run(listener, ready)


def announcement(open_files: int) -> str:
    url = settings.LUDO_PUBLIC_URL or addresses.own_url()
    lines = [f"{own_site.current().name} is ready at {url}/ (Ctrl+C stops it)"]
    if settings.LUDO_PUBLIC_URL:
        lines.append(f"Listening on {addresses.own_url()}/")
    elif addresses.is_loopback(url):
        lines.append(
            "Only this computer can reach it. For phones on the same Wi-Fi: "
            "make run HOST=0.0.0.0, or ludo serve --host 0.0.0.0"
        )
    lines.append(f"Data folder: {settings.LUDO_DATA_DIR}")
    if settings.HTTPS and not settings.LUDO_TRUSTED_PROXIES:
        lines.append(
            "Set LUDO_TRUSTED_PROXIES to your proxy's address. Until then all visitors count as "
            "one, and share its rate limits."
        )
    for name, meant in environment.misspelt().items():
        lines.append(f"{name} is not a setting. Did you mean {meant}?")
    if open_files < listening.FILES_NEEDED:
        lines.append(
            f"The system allows only {open_files} open files, and each player needs one. "
            "For more, raise the hard limit (LimitNOFILE under systemd)."
        )
    return "\n".join(filter(None, [*lines, first_account.reminder()]))

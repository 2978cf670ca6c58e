"""The server's CPU time for the pages that a crowd asks for."""

from tests.bench import ludo
from tests.bench.meter import Meter

WARM_UP = 20
TARGET_MS = 8
BROWSER = {"Accept-Encoding": "gzip", "Accept-Language": "en"}


async def run(server, requests):
    print(f"{server}, SQLite, {requests} requests for each page, one at a time")
    async with ludo.site(server) as site:
        (table,) = await site.stored_tables(1)
        seated, path = table.guests[0], f"/t/{table.code}/"
        for page, visitor, guest in (
            ("/", "a newcomer", None),
            ("/", "a player", seated),
            (path, "a newcomer", None),
            (path, "a player", seated),
        ):
            await fetch(site, guest, page, WARM_UP)
            with Meter(site.programs) as meter:
                await fetch(site, guest, page, requests)
            each = 1000 * meter.cpu / requests
            verdict = "met" if each <= TARGET_MS else "MISSED"
            print(f"  {page:11} for {visitor:10} {each:5.1f} ms; target {TARGET_MS} ms: {verdict}")


async def fetch(site, guest, page, times):
    for number in range(times):
        response = await site.request(guest or site.stranger(number), "GET", page, BROWSER)
        assert response.status_code == 200, response.text

"""What answers an HTTP request: a collected file, or else Django.

Each hand-over between the event loop and a thread costs more than most middleware does, and
interrupts the moves that the loop carries. So a file needs none, and a page as few as can be.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpRequest, HttpResponseBase
from servestatic.asgi import FileServerASGI, ServeStaticASGI

PATHSEND = "http.response.pathsend"
STANDING_THREADS = 4
REMEMBERED_FILES = 1024
FOR_GOOD = "max-age=31536000, immutable"


class Pages(ASGIHandler):
    """Django would enter the request's thread anew for each step of each middleware."""

    def __init__(self) -> None:
        super().__init__()
        self._threads = ThreadPoolExecutor(STANDING_THREADS, "pages")
        self._standing = asyncio.Semaphore(STANDING_THREADS)

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        """A new thread must open SQLite and read its schema, which is a quarter of a page's cost.

        So a request takes a standing thread, unless it would have to wait for one.
        """
        if self._standing.locked():
            return await sync_to_async(self.get_response)(request)
        await self._standing.acquire()
        respond = sync_to_async(self._respond, thread_sensitive=False, executor=self._threads)
        job = asyncio.ensure_future(respond(request))
        job.add_done_callback(lambda job: self._standing.release())
        return await asyncio.shield(job)  # The thread stays busy though the visitor gives up.

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()


class CollectedFiles:
    def __init__(self, application: Any) -> None:
        self.application = application
        # Looked up when first asked for, since listing them all would slow every start.
        files = ServeStaticASGI(
            application, autorefresh=True, allow_all_origins=False, add_headers_function=_headers
        )
        files.add_files(settings.STATIC_ROOT, settings.STATIC_URL)
        self._find = lru_cache(REMEMBERED_FILES)(files.find_file)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        is_collected = scope["path"].startswith(settings.STATIC_URL) and not settings.DEBUG
        if is_collected and (file := self._find(scope["path"])):
            # Offered this extension, ServeStatic starts no thread to read the file.
            scope = {**scope, "extensions": {PATHSEND: {}}}
            await FileServerASGI(file)(scope, receive, partial(_send_whole, send))
        else:
            await self.application(scope, receive, send)


def _headers(headers: Headers, path: str, url: str) -> None:
    """A first visit fetches a hundred small files, so a quarter of its bytes are headers."""
    if not url.endswith(".js"):  # It is a script, so no guess could make it anything worse.
        headers["X-Content-Type-Options"] = "nosniff"
    if url.endswith((".js", ".css")):  # They are read as UTF-8, like the page.
        headers["Content-Type"] = str(headers["Content-Type"]).partition(";")[0]
    if "immutable" in headers.get("Cache-Control", ""):
        headers["Cache-Control"] = FOR_GOOD


def _send_whole(send: Any, event: dict[str, Any]) -> Any:
    """Our files are small, so reading one takes less than waking a thread."""
    if event["type"] == PATHSEND:
        event = {"type": "http.response.body", "body": Path(event["path"]).read_bytes()}
    elif event["type"] == "http.response.start":
        # ServeStatic's date says no more than its ETag, and nobody asks twice for a hashed name.
        kept = (b"cache-control", FOR_GOOD.encode()) in event["headers"]
        spare = (b"last-modified", b"etag") if kept else (b"last-modified",)
        headers = [header for header in event["headers"] if header[0] not in spare]
        event = {**event, "headers": headers}
    return send(event)

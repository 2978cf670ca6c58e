"""A TCP proxy on loopback that stands for one player's network, and can fail as networks do."""

import contextlib
import socket
import threading
from collections import Counter


class Proxy:
    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = set()
        self._unanswered = set()
        self._lock = threading.Lock()
        self._flowing = threading.Event()
        self._flowing.set()
        self._down = False
        self._last_request = None
        self.traffic = Counter()
        """Bytes that have gone "up" to the server and "down" to the browser."""
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Close every connection, and each new one, so that both ends hear of it."""
        with self._lock:
            self._down = True
            for end in self._sockets:
                hang_up(end)

    def freeze(self):
        """Pass nothing on, not even that an end has closed."""
        self._flowing.clear()

    def drop_before_answering(self, request):
        """Pass on the request that begins with these bytes, and drop the line at its answer."""
        self._last_request = request

    def mend(self):
        self._down = False
        self._last_request = None
        self._flowing.set()

    def close(self):
        self.drop()
        self._flowing.set()
        hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[browser], daemon=True).start()

    def _serve(self, browser):
        self._flowing.wait()
        with browser, socket.create_connection(self._server) as server:
            with self._lock:
                if self._down:
                    return
                self._sockets |= {browser, server}
            answers = threading.Thread(
                target=self._pump, args=[server, browser, "down"], daemon=True
            )
            answers.start()
            self._pump(browser, server, "up")
            answers.join()
            with self._lock:
                self._sockets -= {browser, server}

    def _pump(self, source, sink, way):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                if source in self._unanswered:
                    self.drop()
                    return
                if self._last_request and data.startswith(self._last_request):
                    self._unanswered.add(sink)
                with self._lock:
                    self.traffic[way] += len(data)
                sink.sendall(data)
        self._flowing.wait()
        hang_up(sink)


def hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)

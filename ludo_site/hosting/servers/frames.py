"""A WebSocket frame, laid out once for all its recipients."""

from functools import lru_cache

from autobahn.websocket.protocol import PreparedMessage


@lru_cache(maxsize=1)  # A table's state goes to each of its sockets in a row.
def text_frame(text: str) -> bytes:
    prepared = PreparedMessage(text.encode(), isBinary=False, applyMask=False, doNotCompress=True)
    return bytes(prepared.payloadHybi)

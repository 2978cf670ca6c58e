"""WebSocket frames, as RFC 6455 section 5.2 lays them out."""

import struct
from functools import lru_cache

FINAL_TEXT = 0x81


@lru_cache(maxsize=1)  # A table's state goes to each of its sockets in a row.
def text_frame(text: str) -> bytes:
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", FINAL_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", FINAL_TEXT, 126, size) + payload
    return struct.pack("!BBQ", FINAL_TEXT, 127, size) + payload

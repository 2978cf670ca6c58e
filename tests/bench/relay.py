"""The ceiling for anything under daphne: each message sends a ready-made frame to its table."""

from collections import defaultdict

tables = defaultdict(list)


async def application(scope, receive, send):
    table = tables[scope["path"]]
    frame = {"type": "websocket.send", "text": "x" * int(scope["query_string"])}
    await receive()
    await send({"type": "websocket.accept"})
    table.append(send)
    while (await receive())["type"] == "websocket.receive":
        for send_to_player in table:
            await send_to_player(frame)
    table.remove(send)

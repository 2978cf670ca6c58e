"""A real SMTP server on loopback, which can refuse mails or stall."""

import asyncio
import email
import email.policy
import re
import socket
import threading

from aiosmtpd.controller import Controller


class MailServer:
    def __init__(self):
        self.inbox = []
        self.refusal = None
        """What to answer in place of taking a mail."""
        self.held = 0
        self.answering = threading.Event()
        self.answering.set()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="mail.test", ready_timeout=60
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self._controller.stop()

    async def handle_DATA(self, server, session, envelope):
        if not self.answering.is_set():
            self.held += 1
            while not self.answering.is_set():  # noqa: ASYNC110 (another thread sets it)
                await asyncio.sleep(0.02)
        if self.refusal:
            return self.refusal
        self.inbox.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def last_link(self):
        """The path of the link in the newest mail."""
        return re.search(r"https?://[^/]+(/\S+)", self.inbox[-1].get_content())[1]

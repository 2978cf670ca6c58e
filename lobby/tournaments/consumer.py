"""The socket of a tournament's page. It only listens."""

from accounts import sockets
from lobby.models import OVER
from lobby.tournaments import feed, finding
from wire import database


class TournamentConsumer(sockets.PlayerConsumer):
    _feed: feed.Feed | None = None
    _variant: str | None = None

    async def opened(self) -> None:
        await super().opened()
        typed = self.scope["url_route"]["kwargs"]["code"]
        tournament = await database.run(finding.find, self.who, typed, self.address)
        self._variant = tournament.options["variant"]
        self._feed = feed.feed_for(tournament.code)
        await self._feed.enter(self)

    def check(self) -> None:
        finding.require_entry(self.who, self._variant, sockets.closed_gates)

    def may_idle_out(self) -> bool:
        """Nobody touches a projector, or a phone that waits for the next round."""
        return self._feed is None or self._feed.overview.get("status") == OVER

    def closed(self) -> None:
        if self._feed is not None:
            self._feed.exit(self)
        super().closed()

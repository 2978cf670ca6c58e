"""When the host changes the site's chat mode, the tables that are open here show it."""

from accounts import own_site
from lobby.live import registry
from lobby.tables.draft import Draft
from wire import background

_shown: str | None = None


def _renew(draft: Draft) -> None:
    """A new revision, since a page may skip a state whose revision it has seen."""
    draft.changed = True


@background.every(1)
async def _follow_the_site() -> None:
    global _shown
    mode = own_site.current().chat
    if mode != _shown:
        for room in list(registry.held.values()):
            await room.edit(_renew)
        _shown = mode

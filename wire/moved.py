"""Released import paths keep working: each gives the module from where it is now."""

import pkgutil
import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# From one package to another: the modules, as `old:new` where the name changed too.
MOVES = {
    ("wire", "wire"): "doorway:connection_queue health:outages",
    ("accounts", "accounts"): "naming:name_changes",
    ("accounts", "accounts.members"): "adapter forms membership",
    ("accounts.beta", "accounts.beta"): "admission:redeeming",
    ("games", "games.records"): (
        "record replays reviews ratings profiles history summaries results pages"
    ),
    ("lobby", "lobby.tables"): (
        "draft editing admission seating starting timer_vote rematch departures "
        "hosting:host_actions options seat_requests attendance snapshot:table_view deadlines"
    ),
    ("lobby", "lobby.live"): (
        "room rooms:registry clock state:state_frame messages processes:failover"
    ),
    ("lobby", "lobby.presence"): "online leases",
    ("lobby", "lobby.matching"): "listings quick_play challenges finding directory:live_lobby",
    ("lobby", "lobby.chat"): "phrases:quick_phrases reports",
    ("lobby.consumers", "lobby.live"): "table:consumer",
    ("lobby.consumers", "lobby.matching"): "lobby:consumer reachable:open_challenges",
    ("ludo_site", "ludo_site.hosting"): (
        "servers backups prepare data_folder environment storage:static_files healthz"
    ),
    ("ludo_site.operations", "ludo_site.hosting"): (
        "bodies:body_limit company:serve_lock kinship:peer_check locks logs metrics proxies "
        "stores urls"
    ),
    ("ludo_site.translation", "ludo_site.i18n"): "borrowed extraction po_files proofreading",
    ("ludo_site", "ludo_site.i18n"): "catalog:js_translations",
    ("ludo_site", "ludo_site.pages"): "context errors my_data",
    ("ludo_site.help", "ludo_site.pages"): "browser_errors",
    ("ludo_site.staff", "ludo_site.staff.base"): (
        "acts records:read_only filters links journal:audit_trail"
    ),
    ("ludo_site.staff", "ludo_site.staff"): "log:audit_list",
    ("ludo_site.staff", "ludo_site.staff.overview"): "dashboard charts tally filling",
    ("ludo_site.staff", "ludo_site.staff.people"): "players members moderation todo",
    ("ludo_site.staff", "ludo_site.staff.beta"): "codes code_acts gates",
}
EMPTIED = ("lobby.consumers", "ludo_site.operations", "ludo_site.translation")
RENAMED = {
    "lobby.departures": {
        "store": "lobby.tables.outcomes:commit",
        "LostRace": "lobby.tables.outcomes:LostRace",
    },
    "lobby.leases": {"were_sound": "lobby.presence.leases:were_healthy"},
    "ludo_site.servers": {
        "calm_the_collector": "ludo_site.hosting.servers:tune_garbage_collection"
    },
}
MOVED = {
    f"{old}.{name.split(':')[0]}": f"{new}.{name.split(':')[-1]}"
    for (old, new), names in MOVES.items()
    for name in names.split()
}


def new_path(path: str) -> str | None:
    package, _, name = path.rpartition(".")
    return MOVED.get(path) or (f"{MOVED[package]}.{name}" if package in MOVED else None)


class Finder(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        if fullname in EMPTIED:
            return ModuleSpec(fullname, None, is_package=True)
        return ModuleSpec(fullname, self) if new_path(fullname) else None

    def exec_module(self, module: ModuleType) -> None:
        """The same module under both paths, so that its state is not held twice."""
        old = module.__name__
        sys.modules[old] = moved = import_module(new_path(old) or old)
        for name, target in RENAMED.get(old, {}).items():
            setattr(moved, name, pkgutil.resolve_name(target))


sys.meta_path.insert(0, Finder())

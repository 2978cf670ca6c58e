"""Actions per CPU-second at 50 tables of 4, beside the baselines."""

from contextlib import AsyncExitStack
from statistics import mean

from tests.bench import baselines, load, ludo

TABLES = 50
WARM_UP_SECONDS = 3

DAPHNE = "Ludo: daphne, SQLite"
DAPHNE_WHOLE = f"{DAPHNE}, whole states"
UVICORN = "Ludo: uvicorn, SQLite"
UVICORN_WHOLE = f"{UVICORN}, whole states"
POSTGRES = "Ludo: daphne, PostgreSQL, Redis"
MIXED = "Ludo: two daphnes, players mixed"
BARE = "bare daphne, the size of changes"
BARE_WHOLE = "bare daphne, the size of states"
IN_MEMORY = "boardgame.io in memory"
FLAT_FILE = "boardgame.io on FlatFile"
TARGETS = [
    (DAPHNE, BARE, 0.55),
    (DAPHNE_WHOLE, BARE_WHOLE, 0.55),
    (DAPHNE, FLAT_FILE, 2),
    (UVICORN, IN_MEMORY, 1.3),
    (UVICORN_WHOLE, IN_MEMORY, 1.3),
    (POSTGRES, FLAT_FILE, 1.5),
]
TARGET_BYTES = 400


async def run(rounds, seconds):
    async with AsyncExitStack() as stack:
        seated = {}

        async def add(name, starting):
            contender = await stack.enter_async_context(starting)
            seated[name] = (await load.make(TABLES, contender.table), contender.programs)
            stack.push_async_callback(load.close, seated[name][0])
            await load.closed_loop(*seated[name], WARM_UP_SECONDS)

        def frame_bytes(name):
            return round(mean(table.frame_bytes for table in seated[name][0]))

        await add(DAPHNE, ludo.site())
        await add(DAPHNE_WHOLE, ludo.site(changes=False))
        await add(UVICORN, ludo.site("uvicorn"))
        await add(UVICORN_WHOLE, ludo.site("uvicorn", changes=False))
        await add(POSTGRES, ludo.site(postgres=True))
        await add(MIXED, ludo.site(postgres=True, processes=2))
        await add(BARE, baselines.bare_daphne(frame_bytes(DAPHNE)))
        await add(BARE_WHOLE, baselines.bare_daphne(frame_bytes(DAPHNE_WHOLE)))
        await add(IN_MEMORY, baselines.boardgame_io(flat_file=False))
        await add(FLAT_FILE, baselines.boardgame_io(flat_file=True))

        # A machine's speed drifts, so the contenders take turns.
        runs = {name: [] for name in seated}
        for _ in range(rounds):
            for name in seated:
                runs[name].append(await load.closed_loop(*seated[name], seconds))
    print(f"{TABLES} tables of 4, {rounds} rounds of {seconds} s")
    report(runs)
    changes, whole = frame_bytes(DAPHNE), frame_bytes(DAPHNE_WHOLE)
    verdict = "met" if changes <= TARGET_BYTES else "MISSED"
    print(
        f"  bytes an action: {changes}, as whole states {whole}; target {TARGET_BYTES}, {verdict}"
    )


def report(runs):
    # Totals, since a median would leave out the rounds in which games end and begin.
    whole = {name: load.together(each) for name, each in runs.items()}
    for name, each in runs.items():
        rate, rates = whole[name].per_cpu_second, [run.per_cpu_second for run in each]
        print(
            f"  {name:36} {rate:6,.0f} actions per CPU-second (rounds: {min(rates):,.0f} to "
            f"{max(rates):,.0f}), {whole[name].per_second:,.0f} a second"
        )
    for ours, theirs, target in TARGETS:
        ratio = whole[ours].per_cpu_second / whole[theirs].per_cpu_second
        verdict = "met" if ratio >= target else "MISSED"
        print(f"  {ours} ÷ {theirs}: {ratio:.2f}; target {target}, {verdict}")

import sqlite3
from contextlib import closing

from tests.servers import wait_until
from wire.sqlite_statistics import FEWEST_ROWS


def test_a_server_analyses_its_large_tables_and_leaves_the_small(start_server):
    server = start_server()
    server.stop()
    with closing(sqlite3.connect(server.folder / "ludo.sqlite3")) as database:
        with database:
            sessions = [[str(n)] for n in range(FEWEST_ROWS)]
            database.executemany(
                "INSERT INTO django_session VALUES (?, '', '9999-01-01')", sessions
            )
        server.start()
        made = "SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat1'"
        wait_until(lambda: database.execute(made).fetchall(), "statistics")
        analysed = database.execute("SELECT DISTINCT tbl FROM sqlite_stat1").fetchall()
    assert analysed == [("django_session",)]

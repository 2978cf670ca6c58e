"""Putting an offline game on a page's device, with dice that the test has chosen."""

from tests.browser.playing import glance

KEPT_GAMES = "/static/js/offline/kept-games.js"
NEW_GAME = f"""async ([options, given]) => {{
    const {{ newGame, gameUrl }} = await import("{KEPT_GAMES}");
    return gameUrl(newGame(options, given));
}}"""
IS_SENT = "() => Object.values(localStorage).some((kept) => kept.includes('/games/'))"


def open_local_game(page, given=None, **options):
    """`given` are fields of a kept game, such as `start` and `dice`."""
    players = 1 + len([*options.get("computers", ()), *options.get("local_names", ())])
    options = {"variant": "classic", "players": players, "house_rules": [], **options}
    if page.url == "about:blank":
        page.goto("/contact/")
    page.goto(page.evaluate(NEW_GAME, [options, given or {}]))
    return glance(page)


def kept_games(page):
    return page.evaluate(f"async () => (await import('{KEPT_GAMES}')).keptGames()")

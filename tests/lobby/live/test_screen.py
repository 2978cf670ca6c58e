from tests.clients import start


def screen_of(visitor, code):
    socket = visitor.socket(f"tables/{code}/screen")
    socket.next("state")
    return socket


def test_a_screen_in_a_players_browser_is_not_that_player(visit):
    ann, bo = start(visit("Ann"), visit("Bo"))
    screen = screen_of(ann.visitor, ann.state["code"])
    assert screen.state["watchers"] == 1
    assert {screen.refusal("roll", seq=0), screen.refusal("chat", text="hi")} == {"not_seated"}

    bo.send("chat", text="private")
    ann.next("chat")
    visit("Cy").post("challenges", player=ann.visitor.id, options={"players": 2})
    ann.next("challenge")
    ann.visitor.call("PUT", f"players/{bo.visitor.id}/mute")
    ann.next("relations")
    again = screen_of(ann.visitor, ann.state["code"])
    ann.close()
    for socket in (screen, again):
        socket.until(lambda state: not state["seats"][0]["online"])
        assert {frame["type"] for frame in socket.frames} <= {"state", "error"}


def test_a_block_ends_a_screen_and_hides_its_page(visit):
    host, viewer = visit("Ann"), visit("Cy")
    code = host.open_table(private=True)
    screen = screen_of(viewer, code)
    assert viewer.http.get(f"/t/{code}/screen/").status_code == 200
    for typed in (f"/t/{code.lower()}/screen/", f"/t/{code}/screen", f"/T/{code}/Screen."):
        assert viewer.http.get(typed).headers["Location"] == f"/t/{code}/screen/"
    host.call("PUT", f"players/{viewer.id}/block")
    assert screen.next("error")["code"] == "table_not_found"
    assert viewer.http.get(f"/t/{code}/screen/").status_code == 404


def test_a_screen_outstays_those_who_idle_at_a_finished_table(visit, start_server):
    server = start_server(LUDO_IDLE_SECONDS=1)
    ann, bo = start(visit("Ann", at=server), visit("Bo", at=server))
    screen = screen_of(visit(at=server), ann.state["code"])
    ann.send("resign")
    assert [socket.next("error")["code"] for socket in (ann, bo)] == ["idle"] * 2
    screen.until(lambda state: not any(seat["online"] for seat in state["seats"]))
    screen.sync()

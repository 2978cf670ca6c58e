from tests.clients import play, start

ACTS = {
    "roll": {"seq": 0},
    "move": {"seq": 0, "origin": 0},
    "resign": {"seat": 0},
    "hint": {},
    "chat": {"text": "hello"},
    "start": {},
    "add_computer": {},
    "turn_away": {"id": 1},
    "options": {"variant": "twist5", "players": 2},
    "timer_off": {"accept": True},
    "rematch": {"accept": True},
    "stand_in": {"seat": 0},
    "remove": {"seat": 0},
    "back": {},
    "give_seat": {"player": "1", "accept": True},
}


def test_a_watcher_can_do_nothing_but_follow_the_game(visit):
    sockets = start(visit("Ann"), visit("Bo"), turn_seconds=300)
    state = sockets[0].state
    acts = ACTS | {"ready": {"commitment": state["commitment"], "seed": "abc"}}
    for visitor in (visit(), visit("Cy")):
        watcher = visitor.watch(state["code"])
        refusals = {type: watcher.refusal(type, **fields) for type, fields in acts.items()}
        assert refusals == dict.fromkeys(acts, "not_seated")

    later = play(sockets, until=lambda state: state["seq"] == 6)
    assert watcher.until(lambda state: state["seq"] == 6)["position"] == later["position"]

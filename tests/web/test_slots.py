import io
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from web import slots
from web.app import MAX_BODY_BYTES

SOLVE = "/api/v1/solve/lever"
SMALL = b'{"rows": ["SLE"]}'
LARGE = SMALL.ljust(slots.LIGHT_BODY_BYTES + 1)


@pytest.fixture
def full(client, monkeypatch):
    """The app's slots, all taken."""
    monkeypatch.setattr(slots, "WAIT_SECONDS", 0.01)
    taken = client.application.extensions["slots"]
    assert all(taken.acquire() for _ in range(slots.HEAVY_SLOTS))
    return taken


def test_a_large_body_is_turned_away_unread_while_small_ones_pass(client, full):
    body = io.BytesIO(LARGE)
    reply = client.post(SOLVE, input_stream=body)
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
    assert reply.json["error"]["message"]
    assert body.tell() == 0
    assert client.post(SOLVE, data=SMALL).status_code == 200


def test_a_body_of_unknown_length_counts_as_large(client, full):
    reply = client.post(SOLVE, data=SMALL, headers={"Transfer-Encoding": "chunked"})
    assert reply.status_code == 503


def test_a_small_body_with_a_long_game_is_heavy(client, full):
    game = {"walls": [[0] * 50] * 50, "runners": [[0, 0]], "exit": [49, 49], "seconds": 1000}
    assert client.post("/api/v1/solve/runner", json=game).status_code == 503


def test_a_body_past_the_limit_is_told_so_even_when_the_slots_are_full(client, full):
    assert client.post(SOLVE, data=bytes(MAX_BODY_BYTES + 1)).status_code == 413


@pytest.mark.parametrize(("body", "status"), [(LARGE, 200), (LARGE + b"x", 400)], ids=["ok", "bad"])
def test_a_slot_is_given_back_however_the_request_ends(client, full, body, status):
    full.release()
    assert [client.post(SOLVE, data=body).status_code for _ in range(3)] == [status] * 3


def test_asking_twice_takes_one_slot(client, full):
    full.release()
    with client.application.test_request_context():
        slots.take_slot()
        slots.take_slot()
        assert not full.acquire()
    assert full.acquire()


def test_a_few_requests_wait_for_a_slot_and_the_rest_are_turned_away(client, full, monkeypatch):
    monkeypatch.setattr(slots, "WAIT_SECONDS", 60)
    count = slots.WAITING_PLACES + 1
    with ThreadPoolExecutor(count) as pool:
        posts = [client.application.test_client().post for _ in range(count)]
        replies = as_completed([pool.submit(post, SOLVE, data=LARGE) for post in posts])
        first = next(replies).result()
        full.release()
        rest = [reply.result().status_code for reply in replies]
    assert first.status_code == 503
    assert rest == [200] * slots.WAITING_PLACES

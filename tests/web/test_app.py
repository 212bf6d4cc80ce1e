import pytest

from web.app import MAX_BODY_BYTES

SOLVE = "/api/v1/solve/lever"


def speaks_korean(client, accept):
    reply = client.post(SOLVE, json={"rows": ["SL"]}, headers={"Accept-Language": accept})
    return not reply.json["error"]["message"].isascii()


@pytest.mark.parametrize(
    ("accept", "korean"),
    [
        ("", False),
        ("ko", True),
        ("ko-KR,en;q=0.5", True),
        ("en-US,ko;q=0.8", False),
        ("ja,en;q=0.3,KO;q=0.8", True),
        ("ko;q=0", False),
        ("kok", False),
    ],
)
def test_the_language_is_the_browsers_first_that_we_speak(client, accept, korean):
    assert speaks_korean(client, accept) == korean


@pytest.mark.parametrize(
    ("cookie", "accept", "korean"), [("ko", "en", True), ("en", "ko", False), ("xx", "ko", True)]
)
def test_the_switch_overrules_the_browser(client, cookie, accept, korean):
    client.set_cookie("language", cookie)
    assert speaks_korean(client, accept) == korean


def test_the_page_is_never_stale(client):
    assert client.get("/").cache_control.no_cache


def test_a_body_may_be_8_mib_and_no_more(client):
    body = b'{"rows": ["SLE"]}'.ljust(MAX_BODY_BYTES)
    assert client.post(SOLVE, data=body).json["output"] == "2\n"
    reply = client.post(SOLVE, data=body + b" ")
    assert reply.status_code == 413
    assert "8 MiB" in reply.json["error"]["message"]

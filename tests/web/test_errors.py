import json
import re

import pytest

GAME = {"walls": [[0, 0], [0, 0]], "runners": [[0, 0]], "exit": [1, 1], "seconds": 1}


def game(**changes):
    return json.dumps(GAME | changes)


def repeated(item, field="walls"):
    """A body of nearly 8 MiB."""
    return f'{{"{field}": [{f"{item}," * (8_000_000 // (len(item) + 1))}{item}]}}'


REFUSALS = {
    "empty": ("runner", "", "bad_json", "ends before"),
    "cut": ("runner", game()[:-9], "bad_json", "ends before"),
    "quotes": ("runner", "\n{'walls': 1}", "bad_json", "Line 2: The body is not valid JSON at"),
    "binary": ("lever", b'{"rows": ["\xff"]}', "bad_json", "broken character"),
    "surrogate": ("lever", '{"rows": ["\\ud800"]}', "bad_json", "broken character"),
    "deep": ("runner", '{"walls":' + "[" * 50_000, "limit", "200 levels"),
    "digits": ("runner", '{"seconds":' + "9" * 100_000 + "}", "limit", "past every limit"),
    "huge": ("runner", game(seconds=10**400), "limit", "limit is 1 to 10,000"),
    "infinite": ("runner", game(seconds=float("inf")), "wrong_type", "seconds must be a whole"),
    "list": ("runner", "[]", "wrong_type", "The body must be a JSON object."),
    "bool": ("runner", game(seconds=True), "wrong_type", "seconds must be a whole number."),
    "text": ("runner", game(walls=[[0, 0], [0, "1"]]), "wrong_type", "walls[1][1] must be a whole"),
    "string": ("lever", '{"rows": "SLE"}', "wrong_type", "rows must be a list."),
    "missing": ("lever", "{}", "missing_field", "The field rows is missing."),
    "misspelt": ("lever", '{"row": []}', "unknown_field", "There is no field called row."),
    "long name": ("lever", '{"' + "x" * 9000 + '": 1}', "unknown_field", "x" * 40 + "."),
    "choice": ("reach", '{"rows": ["23"], "search_from": 1}', "bad_choice", "start, goal, both."),
    "short": ("runner", game(exit=[1]), "too_short", "The length of exit must be at least 2."),
    "long": ("runner", game(runners=[[0, 0, 0]]), "limit", "runners[0] is past its limit of 2."),
    "no exit": ("runner", game(exit=None), "no_exit", "no exit"),
    "side": ("runner", game(walls=[[0] * 201] * 201), "limit", "limit of 200."),
    "rows": ("reach", json.dumps({"rows": ["0"] * 1025}), "limit", "limit of 1,024."),
    "wrong items": ("lever", json.dumps({"rows": [0] * 90_000}), "wrong_type", "rows[0] must be"),
}


@pytest.mark.parametrize(("name", "data", "code", "words"), REFUSALS.values(), ids=REFUSALS)
def test_bad_bodies(client, name, data, code, words):
    english, korean = (
        client.post(f"/api/v1/solve/{name}", data=data, headers={"Accept-Language": language})
        for language in ("en", "ko")
    )
    assert (english.status_code, english.json["error"]["code"]) == (400, code)
    assert words in english.json["error"]["message"]
    assert re.search("[가-힣]", korean.json["error"]["message"])


@pytest.mark.parametrize("item", ["0", "[]", '""', '{"a":1}', "[" * 100 + "]" * 100], ids=len)
def test_a_mass_of_values_is_refused_before_it_is_parsed(client, item):
    error = client.post("/api/v1/solve/runner", data=repeated(item)).json["error"]
    assert "limit of 100,000 values" in error["message"]


def test_a_mass_of_fields_is_refused_before_it_is_parsed(client):
    error = client.post("/api/v1/solve/lever", json=dict.fromkeys(range(20_001))).json["error"]
    assert "20,000 fields" in error["message"]


def test_commas_and_quotes_inside_a_text_are_not_values(client):
    spaced = [",".join(['"O"'] * 600)] * 1000
    error = client.post("/api/v1/solve/lever", json={"rows": ["\\", *spaced]}).json["error"]
    assert "The number of columns" in error["message"]


def test_the_cell_or_the_line_is_blamed(client):
    error = client.post("/api/v1/solve/lever", json={"rows": ["SLE", "O?O"]}).json["error"]
    assert (error["code"], error["cell"]) == ("stray_character", [1, 1])
    text = "4 1 1\n0 0 0 0\n0 0 0\n0 0 0 0\n0 0 0 0\n1 1\n4 4\n"
    assert client.post("/api/v1/parse", json={"text": text}).json["error"]["line"] == 3


def test_a_misspelt_field_of_parse_is_not_read_as_a_maze(client):
    error = client.post("/api/v1/parse", json={"txt": '["SLE"]'}).json["error"]
    assert error["code"] == "unknown_field"


@pytest.mark.parametrize("path", ["/nothing", "/api/v1/solve/maze"])
def test_not_found(client, path):
    reply = client.post(path)
    assert (reply.status_code, reply.json["error"]["code"]) == (404, "not_found")


def test_the_wrong_method(client):
    reply = client.get("/api/v1/parse")
    assert (reply.status_code, reply.json["error"]["code"]) == (405, "bad_method")
    assert "POST" in reply.headers["Allow"]


@pytest.mark.parametrize(("size", "status", "words"), [(4, 400, "4 MiB"), (8, 413, "8 MiB")])
def test_too_large(client, size, status, words):
    reply = client.post("/api/v1/parse", data=b"0" * (size * 2**20 + 1))
    assert reply.status_code == status
    assert words in reply.json["error"]["message"]

import gzip
import io

import pytest
from flask import Flask, Response, send_file

from web import compression

DATA = b"0 1 2 3 4 5 6 7 8 9\n" * 100


def fetch(view, accept="gzip, deflate, br", **headers):
    app = Flask(__name__)
    compression.init_app(app)
    app.add_url_rule("/", "view", view)
    return app.test_client().get("/", headers={"Accept-Encoding": accept, **headers})


@pytest.mark.parametrize("data", [DATA, DATA * 100], ids=["small", "big"])
@pytest.mark.parametrize("mimetype", ["text/html", "application/json", "application/octet-stream"])
def test_replies_are_compressed(mimetype, data):
    reply = fetch(lambda: Response(data, mimetype=mimetype))
    assert reply.content_encoding == "gzip"
    assert "Accept-Encoding" in reply.vary
    assert reply.content_length == len(reply.data) < len(data) / 10
    assert gzip.decompress(reply.data) == data


def test_a_download_is_compressed_but_a_range_of_it_is_not():
    def download():
        return send_file(io.BytesIO(DATA), mimetype="text/plain")

    assert gzip.decompress(fetch(download).data) == DATA
    assert fetch(download, Range="bytes=0-1499").data == DATA[:1500]


@pytest.mark.parametrize("accept", ["", "identity", "br", "gzip;q=0"])
def test_a_client_that_cannot_unpack_gets_it_plain(accept):
    reply = fetch(lambda: DATA, accept)
    assert (reply.data, reply.content_encoding) == (DATA, None)
    assert "Accept-Encoding" in reply.vary


def test_tiny_replies_and_pictures_are_left_alone():
    assert fetch(lambda: b"ok").data == b"ok"
    assert fetch(lambda: Response(DATA, mimetype="image/png")).data == DATA


def test_the_app_compresses_its_replies(client):
    body = {"rows": ["SL" + "O" * 1021 + "E"]}
    reply = client.post("/api/v1/solve/lever", json=body, headers={"Accept-Encoding": "gzip"})
    assert b'"distance":1023' in gzip.decompress(reply.data)

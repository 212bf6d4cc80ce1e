"""Replies travel gzipped where that pays."""

import gzip

from flask import Flask, Response, request

SMALLEST = 1024
"""Anything shorter fits in one packet as it is."""

_BIG = 256 * 1024
_COMPRESSIBLE = ("text/", "application/json", "application/octet-stream", "image/svg+xml")


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def is_compressible(mimetype: str) -> bool:
    return mimetype.startswith(_COMPRESSIBLE)


def client_accepts(response: Response) -> bool:
    """Whether `response` may be sent gzipped. Tells caches that this depends on the client."""
    response.vary.add("Accept-Encoding")
    return request.accept_encodings["gzip"] > 0


def compress(data: bytes) -> bytes:
    # On a large distance field, a higher level costs more time than it saves on the wire.
    return gzip.compress(data, 1 if len(data) > _BIG else 6, mtime=0)


def _compress(response: Response) -> Response:
    if (
        (response.content_length or 0) >= SMALLEST
        and is_compressible(response.content_type or "")
        and response.status_code != 206
        and not response.content_encoding
        and client_accepts(response)
    ):
        response.direct_passthrough = False
        response.set_data(compress(response.get_data()))
        response.content_encoding = "gzip"
    return response

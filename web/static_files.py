"""Static files, cached for ever under one hash of the whole folder.

The hash is part of the path, so the modules that a script imports share it, and a page never
mixes two versions. The files are read once: what a hash names cannot change while we run.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath

from flask import Flask, Response, abort

from web import compression

# Not from `mimetypes`: on Windows it reads the registry, where .js is often text/plain.
MIMETYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_FOR_EVER = "public, max-age=31536000, immutable"


def init_app(app: Flask, folder: Path) -> None:
    """Serve `folder` at the addresses that `url_for("static", filename=…)` gives."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in MIMETYPES and path.is_file()
    }
    compress_once = cache(compression.compress)

    def send(filename: str) -> Response:
        if filename not in files:
            abort(404)
        data, mimetype = files[filename], MIMETYPES[PurePosixPath(filename).suffix]
        response = Response(data, mimetype=mimetype, headers={"Cache-Control": _FOR_EVER})
        if compression.is_compressible(mimetype) and compression.client_accepts(response):
            response.set_data(compress_once(data))
            response.content_encoding = "gzip"
        return response

    app.static_folder = folder
    app.add_url_rule(f"/static/{_hash(files)}/<path:filename>", "static", send)


def _hash(files: dict[str, bytes]) -> str:
    digest = sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)}\n".encode() + data)
    return digest.hexdigest()[:12]

"""The app factory."""

from pathlib import Path

from flask import Flask, request

from web import api, errors, i18n, page, slots

MAX_BODY_BYTES = 8 * 1024 * 1024


def create_app(public_url: str | None = None) -> Flask:
    """`public_url` is the address that new links carry, where it differs from the request's."""
    app = Flask(__name__, template_folder=_folder("templates"), static_folder=_folder("static"))
    app.config["PUBLIC_URL"] = public_url
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.jinja_env.globals["_"] = i18n._
    app.before_request(_choose_language)
    errors.init_app(app)
    slots.init_app(app)
    app.register_blueprint(api.blueprint)
    app.register_blueprint(page.blueprint)
    return app


def _folder(name: str) -> Path:
    """Beside this package once installed; one level up in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def _choose_language() -> None:
    chosen = request.cookies.get("language")
    if chosen not in i18n.LANGUAGES:
        chosen = request.accept_languages.best_match(i18n.LANGUAGES, default="en")
    i18n.language.set(chosen)

"""Every refusal as `{"error": {"code", "message"}}`."""

from typing import Any

from flask import Flask

from solver.messages import InputError
from web.i18n import word


def error_json(error: InputError) -> dict[str, Any]:
    blame = {"line": error.line, "cell": error.cell}
    return {
        "error": {
            "code": error.code,
            "message": word(error.located()),
            **{key: value for key, value in blame.items() if value is not None},
        }
    }


def init_app(app: Flask) -> None:
    app.register_error_handler(InputError, lambda error: (error_json(error), 400))

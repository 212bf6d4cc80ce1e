"""The public API."""

from typing import Any

from flask import Blueprint

from solver.puzzles import puzzle_class
from web.bodies import BODIES, read_body

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/v1/solve/<any(runner, reach, lever):name>")
def solve(name: str) -> dict[str, Any]:
    return puzzle_class(name).from_body(dict(read_body(BODIES[name]))).solve().to_json()

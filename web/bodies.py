"""The shapes of request bodies. Types are checked here; the puzzles check everything else."""

from typing import Annotated, Any, Literal, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field

from solver.puzzles import Puzzle, puzzle_class

Pair = Annotated[list[int], Field(min_length=2, max_length=2)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class RunnerBody(Body):
    walls: list[list[int]]
    runners: list[Pair]
    exit: Pair | None
    seconds: int


class ReachBody(Body):
    rows: list[str]
    case: int = 1
    search_from: Literal["goal", "start", "both"] = "goal"
    framing: Literal["numbered", "sized", "bare"] = "numbered"


class LeverBody(Body):
    rows: list[str]


BODIES: dict[str, type[Body]] = {"runner": RunnerBody, "reach": ReachBody, "lever": LeverBody}

AnyBody = TypeVar("AnyBody", bound=BaseModel)


def read_body(shape: type[AnyBody]) -> AnyBody:
    """The request's JSON, whatever content type it claims."""
    return shape.model_validate_json(request.get_data())


def to_puzzle(name: str, body: dict[str, Any]) -> Puzzle:
    """The puzzle in a solve route's body, which may be half drawn."""
    return puzzle_class(name).from_body(dict(BODIES[name].model_validate(body)))

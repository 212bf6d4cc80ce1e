"""The shapes of the API's replies, for its OpenAPI document. Tests hold the routes to them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from web.bodies import LeverBody, Pair, PuzzleName, ReachBody, RunnerBody


class Reply(BaseModel):
    model_config = ConfigDict(strict=True)


class Warned(Reply):
    warnings: list[str] = Field(description="Sentences in the request's language.")


class ParseReply(Warned):
    puzzle: PuzzleName = Field(description="The last part of the address of its solve route.")
    cases: list[RunnerBody | ReachBody | LeverBody] = Field(description="Bodies for that route.")


class Solved(Warned):
    output: str = Field(description="The judge's output, with its final line end.")


class Move(Reply):
    runner: int = Field(ge=0, description="From 0, in input order.")
    to: Pair = Field(description="[row, column] from 0, before the rotation.")


class Square(Reply):
    top: int = Field(ge=0)
    left: int = Field(ge=0)
    side: int = Field(ge=2)


class Second(Reply):
    moves: list[Move] = Field(description="The runners that stepped, in order.")
    escaped: list[int] = Field(description="Those of them that reached the exit.")
    square: Square | None = Field(description="Null in the second of the last escape.")


class RunReply(Solved):
    history: list[Second] = Field(description="One entry for each second played.")


class WalkReply(Solved):
    distance: int = Field(ge=-1, description="The number of steps, or -1.")
    path: str | None = Field(pattern="^[UDLR]+$", description="A shortest walk from the start.")
    visited: int = Field(ge=1, description="Cells put in the queue, summed over the legs.")


REPLIES: dict[str, type[Solved]] = {"runner": RunReply, "reach": WalkReply, "lever": WalkReply}


class Problem(Reply):
    code: str
    message: str = Field(description="A sentence in the request's language.")
    line: int | SkipJsonSchema[None] = Field(default=None, description="From 1.")
    cell: list[int] | SkipJsonSchema[None] = Field(default=None, description="From 0.")


class ErrorReply(Reply):
    error: Problem


class HealthReply(Reply):
    status: Literal["ok"]

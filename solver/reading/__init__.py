"""The one reader: text as people paste and save it, to puzzles."""

from __future__ import annotations

from typing import Any, NamedTuple

from solver.messages import InputError, Message
from solver.puzzles import Puzzle, puzzle_class
from solver.reading.decoding import decode


class Reading(NamedTuple):
    puzzle: str
    cases: list[Puzzle]
    warnings: list[Message]
    expected: list[str | None]
    ignored: list[int]
    link: Any = None


def read(data: str | bytes, puzzle: str | None = None, *, drafts: bool = False) -> Reading:
    """Every case in `data`. This first version takes clean judge text only."""
    text = decode(data).strip()
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    try:
        name = puzzle or ("lever" if text[0] == "[" else "runner" if " " in lines[0] else "reach")
        bodies = {"runner": _games, "reach": _mazes, "lever": _literals}[name](lines)
    except (ValueError, LookupError):
        raise InputError(Message("no_puzzle", "No puzzle was found in this text.")) from None
    cases = [puzzle_class(name).from_body(body) for body in bodies]
    for case in cases:
        if not drafts and (lack := case.missing()):
            raise InputError(lack)
    return Reading(name, cases, [], [None] * len(cases), [])


def disagreement(case_number: int, expected: str | None, output: str) -> Message | None:
    """A warning if the pasted answer is not `output`, spacing apart."""
    if expected is None or expected.split() == output.split():
        return None
    return Message(
        "answer_differs",
        "Case {case}: the pasted answer is “{expected}”, but ours is “{output}”.",
        case=case_number,
        expected=" ".join(expected.split()),
        output=" ".join(output.split()),
    )


def _games(lines: list[str]) -> list[dict[str, Any]]:
    rows = [list(map(int, line.split())) for line in lines]
    games = []
    while rows:
        size, count, seconds = rows[0]
        cells = [(r - 1, c - 1) for r, c in rows[size + 1 : size + count + 2]]
        end = cells[count] if len(cells) > count else None
        walls = rows[1 : size + 1]
        games.append({"walls": walls, "runners": cells[:count], "exit": end, "seconds": seconds})
        rows = rows[size + count + 2 :]
    return games


def _mazes(lines: list[str]) -> list[dict[str, Any]]:
    if len(lines[0]) == len(lines[1]) > 3:
        return [{"rows": lines, "framing": "bare"}]
    sized = len(lines[1]) <= 3
    lines = lines[sized:]
    mazes: list[dict[str, Any]] = []
    while lines:
        end = len(lines[1]) + 1
        case, framing = (len(mazes) + 1, "sized") if sized else (int(lines[0]), "numbered")
        mazes.append({"rows": lines[1:end], "case": case, "framing": framing})
        lines = lines[end:]
    return mazes


def _literals(lines: list[str]) -> list[dict[str, Any]]:
    return [{"rows": line.split('"')[1::2]} for line in lines]

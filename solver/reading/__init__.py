"""The one reader: text as people paste and save it, to puzzles. docs/input.md says what it takes.

bytes → `decoding` → `cleaning` → `comments` → `lines` (with `literals`) → `cases`, where each
puzzle's `reading` part claims its own → `answers` and `leftovers` for the rest.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from solver.messages import InputError, Message
from solver.puzzles import Puzzle, part
from solver.reading import comments, leftovers
from solver.reading.answers import disagreement, match_answers
from solver.reading.cases import Found, find_cases
from solver.reading.cleaning import clean
from solver.reading.decoding import decode
from solver.reading.lines import Lines

if TYPE_CHECKING:
    from solver.links import Link

__all__ = ["Reading", "disagreement", "read"]


class Reading(NamedTuple):
    puzzle: str
    cases: list[Puzzle]
    warnings: list[Message]
    """About the reading only. Each case has its own `warnings()` about the judge's limits."""
    expected: list[str | None]
    """The answer pasted with each case, as the judge's output."""
    ignored: list[int]
    """The lines, from 1, that were skipped as notes."""
    link: Link | None = None
    """The first share link, if the text held links."""


def read(data: str | bytes, puzzle: str | None = None, *, drafts: bool = False) -> Reading:
    """Every case in `data`, which must be of the kind `puzzle` if that is given.

    With `drafts`, cases may be half drawn. Raises InputError for anything that cannot be read.
    """
    if puzzle is not None:
        part(puzzle, "reading")
    text = clean(decode(data))
    # Every link has a small letter and judge text has none, so that never loads the codec.
    if text != text.upper():
        from solver.reading.linked import read_links

        if links := read_links(text, puzzle):
            return _from_links(links, text)
    return _from_text(text, puzzle, drafts)


def _from_text(text: str, puzzle: str | None, drafts: bool) -> Reading:
    reading, has_data = _attempt(text, puzzle, Found(drafts=drafts, eager=False))
    if reading:
        return reading
    if comments.has_comments(text):
        revived = comments.revived(text)
        reading, _ = _attempt(revived, puzzle, Found(drafts=drafts, eager=False))
        if reading:
            used = Message("comments_used", "The input is commented out, and was read as it is.")
            return reading._replace(warnings=[used, *reading.warnings])
    if has_data:
        reading, _ = _attempt(text, puzzle, Found(drafts=drafts, eager=True))
    if reading:
        return reading
    raise InputError(_nothing_found(text))


def _attempt(text: str, puzzle: str | None, found: Found) -> tuple[Reading | None, bool]:
    """The reading, if `text` holds a case, and whether it holds any data at all."""
    lines = Lines(comments.marked(text))
    has_data = lines.peek().kind != "end"
    find_cases(lines, puzzle, found)
    if not found.cases:
        return None, has_data
    expected, answers = match_answers(part(found.name, "reading"), found.cases, lines.loose)
    taken = set(map(id, answers))
    loose = [line for line in lines.loose if id(line) not in taken]
    leftovers.refuse_stray_blocks(loose)
    for line in answers:
        lines.used[line.number] = 1
    warnings = found.warnings[:1] + leftovers.warnings_about(loose, lines.used)
    cases = [case.puzzle for case in found.cases]
    ignored = leftovers.ignored_lines(text, lines.used)
    return Reading(found.name, cases, warnings, expected, ignored), True


def _from_links(links: list[Link], text: str) -> Reading:
    cases = [link.puzzle for link in links]
    warnings = []
    try:
        beside = _from_text(text, None, drafts=True).cases
        is_lost = any(
            case.write([case]) not in {own.write([own]) for own in cases} for case in beside[:1]
        )
        is_lost = is_lost or len(beside) > len(cases)
    except InputError as error:
        is_lost = error.code != "no_puzzle"
    if is_lost:
        warnings.append(
            Message("link_preferred", "The link was read, and the input beside it was not.")
        )
    return Reading(cases[0].name, cases, warnings, [None] * len(cases), [], links[0])


def _nothing_found(text: str) -> Message:
    if not text.strip():
        return Message("empty", "The input is empty.")
    return Message(
        "no_puzzle",
        "No puzzle was found. Give a judge's input: “N M K” and a board, rows of 0 to 3, "
        "or rows of S, L, E, O and X.",
    )

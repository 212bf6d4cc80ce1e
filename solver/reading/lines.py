"""The data lines of a text, made as they are asked for, so that a refusal comes early."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from io import StringIO

from solver.messages import InputError, Message
from solver.reading.cleaning import BREAK
from solver.reading.comments import MARK
from solver.reading.labels import Role, role_of
from solver.reading.line import Line, parse, resembles_row, row_letters, split
from solver.reading.literals import cut_literal, find_literals

MOST_LOOSE_LINES = 10_000
_LONGEST_REMEMBERED = 16
_parse_short = lru_cache(1024)(parse)


class Lines:
    """A queue of the data lines. It ends in an `end` line, which is never used up."""

    def __init__(self, text: str) -> None:
        self.loose: list[Line] = []
        """Lines that look like data but are in no case: answers, mostly."""
        self.used = bytearray(text.count("\n") + 2)
        """By line number, 1 where something was read."""
        self._ahead: deque[Line] = deque()
        self._source = self._data(_numbered(text))

    def peek(self, offset: int = 0) -> Line:
        while len(self._ahead) <= offset:
            if self._ahead and self._ahead[-1].kind == "end":
                return self._ahead[-1]
            self._ahead.append(next(self._source))
        return self._ahead[offset]

    def take(self) -> Line:
        """The next line, which counts as read."""
        line = self._pop()
        self.used[line.number] = 1
        return line

    def pass_over(self) -> None:
        self._keep(self._pop())

    def put_back(self, lines: list[Line]) -> None:
        self._ahead.extendleft(reversed(lines))

    def _pop(self) -> Line:
        line = self.peek()
        return line if line.kind == "end" else self._ahead.popleft()

    def _keep(self, line: Line) -> None:
        if len(self.loose) < MOST_LOOSE_LINES:
            self.loose.append(line)
        elif line.kind != "note" and not line.commented:
            problem = Message(
                "too_many_loose_lines",
                "More than {most:,} lines of data belong to no puzzle, which is Mazescope's limit.",
                most=MOST_LOOSE_LINES,
            )
            raise InputError(problem, line=self.loose[0].number)

    def _data(self, lines: Iterator[tuple[Line, int]]) -> Iterator[Line]:
        """Hand each data line the notes and the label that stand above it."""
        role: Role = ""
        first = last = None
        gap = above = 0
        for line, number in lines:
            if role == "prints" and line.role != "input":
                continue
            if line.kind == "note" and not line.text:
                gap += 1
            elif line.kind in ("note", "tagged") or line.commented or line.role == "prints":
                role = line.role or role
                if line.words:
                    self._keep(line._replace(number=number, role=role))
                if number != above:
                    gap += 1
                    last = line, number
                    first = first or last
            else:
                notes = _placed(first, last) if first and last else ()
                yield line._replace(number=number, gap=gap, notes=notes, role=line.role or role)
                role, first, gap, above = "", None, 0, number
        yield Line("end", "", gap=gap, notes=_placed(first, last) if first and last else ())


def _placed(*notes: tuple[Line, int]) -> tuple[Line, ...]:
    return tuple(note._replace(number=number) for note, number in notes)


def _numbered(text: str) -> Iterator[tuple[Line, int]]:
    """Every line of `text` with its number. Each row of a literal is a line."""
    start, number = 0, 1
    for index, literal in enumerate(find_literals(text), 1):
        before = text[start : literal.start]
        yield from _between(before, number, after_literal=index > 1, before_literal=True)
        number += before.count("\n")
        if not literal.closed:
            raise cut_literal(number + literal.rows[-1].number)
        for row in literal.rows:
            yield row._replace(literal=index), number + row.number
        number += text.count("\n", literal.start, literal.end)
        start = literal.end
    yield from _between(text[start:], number, after_literal=start > 0, before_literal=False)


def _between(
    text: str, number: int, *, after_literal: bool, before_literal: bool
) -> Iterator[tuple[Line, int]]:
    """The lines of the text around the literals, the first of which has `number`."""
    if before_literal and ("\n" in text or not after_literal):
        # What leads a literal is its label or a piece of code, unless it is a game's "N M K".
        head, end, lead = text.rpartition("\n")
        text = head + end + (lead if len(split(lead)) == 3 or MARK in lead else "")
    for source in StringIO(text, newline="\n"):
        pieces = source.split(BREAK) if BREAK in source else (source,)
        if after_literal:
            after_literal, (rest, *pieces) = False, pieces
            if beside := _beside_literal(rest.strip(), number):
                yield beside, number
            pieces = [piece for piece in pieces if piece.strip()]
        for index, piece in enumerate(pieces):
            if piece := piece.strip():
                if line := _line(piece, number, alone=len(pieces) == 1):
                    yield line, number
            elif len(pieces) == 1 or _is_blank_line(pieces, index):
                yield _BLANK, number
        number += 1


_BLANK = Line("note", "")


def _is_blank_line(pieces: list[str] | tuple[str], index: int) -> bool:
    return 0 < index < len(pieces) - 1 and MARK not in pieces[index + 1]


def _line(text: str, number: int, *, alone: bool) -> Line | None:
    if text[0] == MARK:
        return _comment(text[1:].strip())
    line = _parse_short(text) if len(text) <= _LONGEST_REMEMBERED else parse(text)
    if line.kind != "note":
        return line
    # What is left of a string's quotes, and the rule under a table's first row.
    if not text.strip("\"'`+,;| \t") or (not alone and not split(text)):
        return None
    if text[0] == "|" and not text.strip("|-: "):
        return None
    return _note(line, number)


def _note(line: Line, number: int) -> Line:
    """A note gets `words` if it may be damaged data."""
    if len(line.text) < 3:
        return line
    if line.text.count(",") > 1 and re.search(_listed_rows(), line.text):
        raise cut_literal(number)
    words = split(line.text[:4096])
    cells = "".join(words)
    damaged = len(cells) > 3 and not any(map(str.islower, cells[1:8])) and resembles_row(cells)
    return line._replace(words=words) if damaged and not re.search("[-./:]", cells) else line


def _listed_rows() -> str:
    return rf"""(?:["'][{row_letters()}]{{4,}}+["'], ?){{2}}"""


def _comment(text: str) -> Line | None:
    if not text:
        return None
    line = _parse_short(text) if len(text) <= _LONGEST_REMEMBERED else parse(text)
    if line.kind == "note" and re.search(_listed_rows(), text):
        return line._replace(commented=True, words=split(text))
    return line._replace(commented=True) if line.words or len(text) > 1 else _SHORT_COMMENT


_SHORT_COMMENT = Line("note", "#", commented=True)


def _beside_literal(text: str, number: int) -> Line | None:
    """What follows a literal on its line: most often its answer."""
    if not text or text[0] == MARK:
        return None
    line = _line(text, number, alone=False)
    if line and line.kind == "letters":
        raise cut_literal(number)
    found = re.match(r"[^0-9]*?(-?[0-9]++)(?:\W*+$|\s++\(|\s*+\||입니다|이)", text)
    if found and role_of(text) != "input":
        return Line("numbers", text, (found[1],), role=role_of(text) or "output", worded=True)
    return line if line and line.kind == "numbers" else None

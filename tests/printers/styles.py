"""The ways in which learners print a board, to be plugged into `Learner`."""

import pprint
from dataclasses import dataclass
from typing import NamedTuple

from tests.printers.learner import Learner

# The mark for a cell's runners, given their indices; the exit's mark; the sign of the walls.
MARKS = {
    "walls": (None, None, 1),
    "minus-one": (lambda ids: -1, -2, 1),
    "minus-count": (lambda ids: -len(ids), -20, 1),
    "tens": (lambda ids: 10 * len(ids), -1, 1),
    "index": (lambda ids: 50 + ids[-1], 100, 1),
    "letters": (lambda ids: "P", "E", 1),
    "star": (lambda ids: "*", "*", 1),
    "exit-only": (None, -1, 1),
    "runners-only": (lambda ids: "@", None, 1),
    "negated": (len, -10, -1),
}


def _lines(row_text):
    return lambda grid: "\n".join(map(row_text, grid))


def _numpy(grid):
    width = max(len(str(cell)) for row in grid for cell in row)
    rows = ("[" + " ".join(str(cell).rjust(width) for cell in row) + "]" for row in grid)
    return "[" + "\n ".join(rows) + "]"


LAYOUTS = {
    "lists": _lines(str),
    "spaces": _lines(lambda row: "".join(f"{cell} " for cell in row)),
    "tabs": _lines(lambda row: "\t".join(map(str, row))),
    "commas": _lines(lambda row: ",".join(map(str, row))),
    "three-wide": _lines(lambda row: "".join(f"{cell:>4}" for cell in row)),
    "dots": _lines(lambda row: " ".join(str(cell or ".") for cell in row)),
    "bars": _lines(lambda row: "| " + " | ".join(map(str, row)) + " |"),
    "double-spaced": _lines(lambda row: " ".join(map(str, row)) + "\n"),
    "numbered": lambda grid: "\n".join(f"{i}: {row}" for i, row in enumerate(grid)),
    "one-line": str,
    "pprint": pprint.pformat,
    "numpy": _numpy,
    "two-wide": _lines(lambda row: "".join(f"{cell:>2}" for cell in row)),
    "unspaced": _lines(lambda row: "".join(map(str, row))),
}
WIDEST_MARK = {
    "two-wide": ("minus-count", "index", "negated"),
    "unspaced": ("minus-count", "index", "negated", "tens"),
}

# Rows above, columns to the left, and rows and columns after; "fixed" fills a 12×12 array.
PADDINGS = {
    "none": (0, 0, 0),
    "first": (1, 1, 0),
    "column": (0, 1, 0),
    "all": (1, 1, 1),
    "fixed": (1, 1, None),
}

POINTS = [
    ("rotate",),
    ("move",),
    ("before",),
    ("move", "rotate"),
    ("start", "rotate"),
    ("start", "move", "rotate"),
    ("before", "move", "rotate"),
    ("before", "move", "turn", "rotate"),
    ("move", "walls", "rotate"),
    ("rotate", "end"),
    ("move", "rotate", "end"),
]

BANNERS = {
    "blank": lambda time, point: "\n",
    "none": lambda time, point: "",
    "ruler": lambda time, point: "-" * 12 + "\n",
    "named": lambda time, point: f"after {point}\n",
    "korean": lambda time, point: f"===== {time}초 {point[0]} =====\n",
    "from-zero": lambda time, point: f"\nturn {time - 1}\n",
}

EXTRAS = (None, None, None, "heads", "list", "lines", "echo", "scratch", "full-scratch", "noise")


class Print(NamedTuple):
    second: int
    point: str
    text: str
    """Without its banner."""
    walls: object
    exit: object


@dataclass
class Style:
    marks: str = "walls"
    layout: str = "lists"
    padding: str = "none"
    points: tuple = ("rotate",)
    banner: str = "blank"
    extra: str | None = None
    answers: bool = True

    @classmethod
    def drawn(cls, random):
        layout = random.choice(list(LAYOUTS))
        return cls(
            random.choice([m for m in MARKS if m not in WIDEST_MARK.get(layout, ())]),
            layout,
            random.choice(["none", *PADDINGS]),
            random.choice(POINTS),
            random.choice([b for b in BANNERS if (layout, b) != ("double-spaced", "none")]),
            random.choice(EXTRAS),
        )

    def run(self, text, bug=None):
        """All that the program prints, and the record of each print that shows the game."""
        pieces, prints = [], []

        def show(program, point):
            pieces.append(self._aside(program, point))
            if point in self.points:
                shown = self._grid(self._board(program)) + self._pieces(program)
                pieces.append(BANNERS[self.banner](program.time, point) + shown)
                exit = program.exit if MARKS[self.marks][1] or self.extra == "list" else None
                prints.append(Print(program.time, point, shown, str(program.board), exit))

        answer = Learner(text, bug, show).solve()
        return "".join(pieces) + answer * self.answers, prints

    def _board(self, program):
        runners, exit, sign = MARKS[self.marks]
        grid = [[sign * wall for wall in row] for row in program.board]
        for r, c in set(program.people.values()) if runners else ():
            grid[r][c] = runners([i for i, cell in program.people.items() if cell == (r, c)])
        if exit:
            grid[program.exit[0]][program.exit[1]] = exit
        return grid

    def _grid(self, grid):
        top, left, after = PADDINGS[self.padding]
        after = 11 - len(grid) if after is None else after
        rows = [[0] * left + row + [0] * after for row in grid]
        blank = [0] * len(rows[0])
        return (
            LAYOUTS[self.layout](
                [*[blank[:] for _ in range(top)], *rows, *[blank[:] for _ in range(after)]]
            )
            + "\n"
        )

    def _pieces(self, program):
        base, size = PADDINGS[self.padding][0], range(program.n)
        people = [(r + base, c + base) for r, c in program.people.values()]
        if self.extra == "heads":
            cells = list(program.people.values())
            return "\n" + self._grid([[cells.count((r, c)) for c in size] for r in size])
        if self.extra == "list":
            return f"people: {people}\n출구 {program.exit[0] + base} {program.exit[1] + base}\n"
        if self.extra == "lines":
            return "".join(f"runner {i}: ({r}, {c})\n" for i, (r, c) in enumerate(people))
        return ""

    def _aside(self, program, point):
        """Prints that do not show the game."""
        match self.extra, point:
            case "echo", "start":
                return program.text
            case "scratch", "walls":
                return "\n" + LAYOUTS[self.layout](program.scratch) + "\n"
            case "full-scratch", "walls":
                rows = [*program.scratch, *[[]] * program.n][: program.n]
                return "\n" + self._grid([row + [0] * (program.n - len(row)) for row in rows])
            case "noise", "walls":
                top, left, side = program.square
                return f"square {top} {left} {side}\n{(top, left)}\ntotal = {program.total}\n"
        return ""

"""Whole habits of printing, each of which can mislead a reader in a way of its own.

A habit yields the lines that a learner prints at one point of the program.
"""

from tests.printers.learner import Learner


def printed(habit, game, bug=None):
    """Each print as ((second, phase), text), and last the answer."""
    prints = []

    def show(program, point):
        if lines := list(habit(program, point)):
            phase = "move" if point in ("step", "move") else "rotate"
            position = program.time - (point == "before"), phase
            prints.append((position, "".join(f"{line}\n" for line in lines)))

    answer = Learner(game.write([game]), bug, show).solve()
    return [*prints, (None, answer)]


def rows(program, runner=None, exit=None):
    board = [row[:] for row in program.board]
    marks = [*((cell, runner) for cell in program.people.values()), (program.exit, exit)]
    for (r, c), mark in marks:
        board[r][c] = mark or board[r][c]
    return board


def spaced(board):
    return (" ".join(map(str, row)) for row in board)


def who_is_where(program):
    cells = range(program.n)
    people = program.people.items()
    return [[[i for i, at in people if at == (r, c)] for c in cells] for r in cells]


def list_below(program, point):
    if point == "rotate":
        yield from (*rows(program), f"people {[*program.people.values()]}", f"exit {program.exit}")


def unnamed_list(program, point):
    if point == "rotate":
        yield from (*rows(program), [*program.people.values()], "")


def java_objects(program, point):
    if point == "rotate":
        people = ", ".join(f"Person [r={r}, c={c}]" for r, c in program.people.values())
        yield from (*rows(program, exit=-1), f"[{people}]")


def heads_first(program, point):
    if point == "rotate":
        heads = ([len(cell) for cell in row] for row in who_is_where(program))
        yield from (*spaced(heads), "", *spaced(rows(program, exit=-1)), "=====")


def lists_in_cells(program, point):
    if point == "rotate":
        yield from (*rows(program, exit=-1), "", *who_is_where(program), "")


def steps_told(program, point):
    if point == "before":
        program.old = dict(program.people)
    if point == "move":
        yield from (f"{i}번 참가자 {program.old[i]} -> {at}" for i, at in program.people.items())
    if point == "rotate":
        yield from spaced(rows(program, "P", "X"))


def named_phases(program, point):
    if point in ("move", "rotate"):
        yield f"=== {program.time}초 {'이동' if point == 'move' else '회전'} 후 ==="
        yield from rows(program)


def one_line(program, point):
    if point in ("move", "rotate"):
        yield f"{point} {rows(program, -1)}"


def two_bare_boards(program, point):
    if point in ("move", "rotate"):
        yield from (*spaced(rows(program, -1, -2)), "")


def inside_rotate(program, point):
    if point == "turn":
        yield from (f"K={program.time}", *rows(program, -1, -2))


def letters(program, point):
    if point == "rotate":
        yield from (*spaced(rows(program, "P", "E")), "")

"""The rules read slowly and literally, sharing no code with `solver`, to hold it against."""

from typing import NamedTuple

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Moment(NamedTuple):
    """One second, and the game after it. `square` is (top, left, side)."""

    moves: dict
    square: tuple | None
    walls: list
    runners: dict
    exit: tuple


def play(walls, runners, exit, seconds):
    """The judge's output, and every second played."""
    walls, runners = [list(row) for row in walls], dict(enumerate(runners))
    moments = []
    while runners and len(moments) < seconds:
        steps = {number: step(walls, cell, exit) for number, cell in runners.items()}
        moves = {number: cell for number, cell in steps.items() if cell is not None}
        runners = {number: cell for number, cell in (runners | moves).items() if cell != exit}
        square = None
        if runners:
            square = smallest_square(len(walls), runners.values(), exit)
            walls, runners, exit = rotate(walls, runners, exit, square)
        moments.append(Moment(moves, square, walls, runners, exit))
    total = sum(len(moment.moves) for moment in moments)
    return f"{total}\n{exit[0] + 1} {exit[1] + 1}\n", moments


def step(walls, cell, exit):
    def distance(row, column):
        return abs(row - exit[0]) + abs(column - exit[1])

    for down, right in STEPS.values():
        row, column = cell[0] + down, cell[1] + right
        inside = 0 <= row < len(walls) and 0 <= column < len(walls)
        if inside and walls[row][column] == 0 and distance(row, column) < distance(*cell):
            return row, column
    return None


def smallest_square(size, runners, exit):
    for side in range(2, size + 1):
        for top in range(size - side + 1):
            for left in range(size - side + 1):
                cells = {(top + r, left + c) for r in range(side) for c in range(side)}
                if exit in cells and any(runner in cells for runner in runners):
                    return top, left, side
    raise AssertionError("the whole board always fits")


def rotate(walls, runners, exit, square):
    top, left, side = square
    block = [[(top + r, left + c) for c in range(side)] for r in range(side)]
    # Clockwise: the bottom row becomes the left column.
    turned = list(zip(*reversed(block), strict=True))
    lands = {turned[r][c]: block[r][c] for r in range(side) for c in range(side)}
    new_walls = [list(row) for row in walls]
    for (row, column), (new_row, new_column) in lands.items():
        new_walls[new_row][new_column] = max(0, walls[row][column] - 1)
    return new_walls, {n: lands.get(cell, cell) for n, cell in runners.items()}, lands[exit]


def cells(rows, symbols):
    return {(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each in symbols}


def distances(floor, source):
    """The steps from `source` to every cell that it can reach, by growing a set."""
    found, steps = {source: 0}, 0
    while True:
        steps += 1
        ring = {(r + down, c + right) for r, c in found for down, right in STEPS.values()}
        ring = (ring & floor) - found.keys()
        if not ring:
            return found
        found |= dict.fromkeys(ring, steps)


def queued(floor, source, target):
    """How many cells a textbook search queues, trying up, down, left and right."""
    queue = [source]
    for row, column in queue:
        for down, right in STEPS.values():
            near = (row + down, column + right)
            if near in floor and near not in queue:
                queue.append(near)
                if near == target:
                    return len(queue)
    return len(queue)


def walk(floor, cell, path):
    """Where `path` ends. Fails if it leaves the floor."""
    for letter in path:
        cell = (cell[0] + STEPS[letter][0], cell[1] + STEPS[letter][1])
        assert cell in floor
    return cell

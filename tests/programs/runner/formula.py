# Padded to count from 1, runners in a dict, and each runner's square from a formula.
n, m, k = map(int, input().split())
maze = [[0] * (n + 1)] + [[0, *map(int, input().split())] for _ in range(n)]
players = {number: tuple(map(int, input().split())) for number in range(m)}
door = tuple(map(int, input().split()))
moved = 0


def sign(x):
    return (x > 0) - (x < 0)


def square_of(y, x):
    side = max(abs(y - door[0]), abs(x - door[1]))
    top = max(1, max(y, door[0]) - side)
    left = max(1, max(x, door[1]) - side)
    return side, top, left


for _ in range(k):
    for number, (y, x) in list(players.items()):
        dy, dx = sign(door[0] - y), sign(door[1] - x)
        if dy and not maze[y + dy][x]:
            y += dy
        elif dx and not maze[y][x + dx]:
            x += dx
        else:
            continue
        moved += 1
        players[number] = (y, x)
        if (y, x) == door:
            del players[number]
    if not players:
        break
    side, top, left = min(square_of(*p) for p in players.values())
    before, old_door = dict(players), door
    turned = {}
    for y in range(top, top + side + 1):
        for x in range(left, left + side + 1):
            to = (top + x - left, left + side - (y - top))
            turned[to] = maze[y][x]
            if (y, x) == old_door:
                door = to
            for number in players:
                if before[number] == (y, x):
                    players[number] = to
    for (y, x), value in turned.items():
        maze[y][x] = value - 1 if value else 0
print(moved)
print(*door)

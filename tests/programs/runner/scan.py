# A list of runners, a scan over all squares, and the square kept in globals.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
people = [[int(x) - 1 for x in input().split()] for _ in range(m)]
ex, ey = (int(x) - 1 for x in input().split())
dirs = [(-1, 0), (1, 0), (0, -1), (0, 1)]
sx = sy = size = answer = 0


def dist(x, y):
    return abs(x - ex) + abs(y - ey)


def move():
    global answer
    for p in people[:]:
        for dx, dy in dirs:
            nx, ny = p[0] + dx, p[1] + dy
            if not (0 <= nx < n and 0 <= ny < n) or board[nx][ny] > 0:
                continue
            if dist(nx, ny) < dist(*p):
                p[0], p[1] = nx, ny
                answer += 1
                break
        if p == [ex, ey]:
            people.remove(p)


def find():
    global sx, sy, size
    for s in range(2, n + 1):
        for i in range(n - s + 1):
            for j in range(n - s + 1):
                if not (i <= ex < i + s and j <= ey < j + s):
                    continue
                if any(i <= x < i + s and j <= y < j + s for x, y in people):
                    sx, sy, size = i, j, s
                    return


def rotate():
    global ex, ey
    old = [row[:] for row in board]
    for i in range(size):
        for j in range(size):
            board[sx + j][sy + size - 1 - i] = max(0, old[sx + i][sy + j] - 1)
    for p in people:
        if sx <= p[0] < sx + size and sy <= p[1] < sy + size:
            p[0], p[1] = sx + p[1] - sy, sy + size - 1 - (p[0] - sx)
    ex, ey = sx + ey - sy, sy + size - 1 - (ex - sx)


for _ in range(k):
    move()
    if not people:
        break
    find()
    rotate()
print(answer)
print(ex + 1, ey + 1)

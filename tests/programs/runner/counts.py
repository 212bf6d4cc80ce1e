# A second grid of head counts, and rotation by zip.
N, M, K = map(int, input().split())
wall = [list(map(int, input().split())) for _ in range(N)]
men = [[0] * N for _ in range(N)]
for _ in range(M):
    r, c = map(int, input().split())
    men[r - 1][c - 1] += 1
er, ec = map(int, input().split())
er, ec = er - 1, ec - 1
left, total = M, 0


def step(r, c):
    if r != er:
        nr = r + 1 if er > r else r - 1
        if wall[nr][c] == 0:
            return nr, c
    if c != ec:
        nc = c + 1 if ec > c else c - 1
        if wall[r][nc] == 0:
            return r, nc
    return r, c


def square():
    for d in range(1, N):
        for r in range(N - d):
            for c in range(N - d):
                has_exit = r <= er <= r + d and c <= ec <= c + d
                if has_exit and any(any(row[c : c + d + 1]) for row in men[r : r + d + 1]):
                    return r, c, d + 1
    return None


def turn(grid, r, c, s):
    part = [row[c : c + s] for row in grid[r : r + s]]
    for i, row in enumerate(zip(*part[::-1], strict=True)):
        grid[r + i][c : c + s] = row


for _ in range(K):
    new = [[0] * N for _ in range(N)]
    for r in range(N):
        for c in range(N):
            if men[r][c] == 0:
                continue
            nr, nc = step(r, c)
            if (nr, nc) == (r, c):
                new[r][c] += men[r][c]
                continue
            total += men[r][c]
            if (nr, nc) == (er, ec):
                left -= men[r][c]
            else:
                new[nr][nc] += men[r][c]
    men = new
    if left == 0:
        break
    r, c, s = square()
    turn(wall, r, c, s)
    turn(men, r, c, s)
    er, ec = r + ec - c, c + s - 1 - (er - r)
    for i in range(r, r + s):
        for j in range(c, c + s):
            if wall[i][j] > 0:
                wall[i][j] -= 1
print(total)
print(er + 1, ec + 1)

# One grid: walls above 0, minus the head count for runners, and -11 for the exit.
EXIT = -11
n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for _ in range(m):
    i, j = map(int, input().split())
    a[i - 1][j - 1] -= 1
i, j = map(int, input().split())
a[i - 1][j - 1] = EXIT


def find_exit():
    return next((i, j) for i in range(n) for j in range(n) if a[i][j] == EXIT)


def runners():
    return [(i, j) for i in range(n) for j in range(n) if EXIT < a[i][j] < 0]


def find_square(ei, ej):
    side = min(max(abs(i - ei), abs(j - ej)) for i, j in runners())
    for si in range(n - side):
        for sj in range(n - side):
            if si <= ei <= si + side and sj <= ej <= sj + side:
                for i, j in runners():
                    if si <= i <= si + side and sj <= j <= sj + side:
                        return si, sj, side + 1
    return 0, 0, 0


ans = 0
for _ in range(k):
    ei, ej = find_exit()
    b = [row[:] for row in a]
    for i, j in runners():
        for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            ni, nj = i + di, j + dj
            if abs(ni - ei) + abs(nj - ej) < abs(i - ei) + abs(j - ej) and a[ni][nj] <= 0:
                ans -= a[i][j]
                b[i][j] -= a[i][j]
                if a[ni][nj] != EXIT:
                    b[ni][nj] += a[i][j]
                break
    a = b
    if not runners():
        break
    si, sj, size = find_square(ei, ej)
    b = [row[:] for row in a]
    for i in range(size):
        for j in range(size):
            value = a[si + size - 1 - j][sj + i]
            b[si + i][sj + j] = value - 1 if value > 0 else value
    a = b
ei, ej = find_exit()
print(ans)
print(ei + 1, ej + 1)

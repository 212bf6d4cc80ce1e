# One search, whose state says whether the lever has been pulled.
def solution(maps):
    rows, columns = len(maps), len(maps[0])
    visited = [[[False, False] for _ in range(columns)] for _ in range(rows)]
    start = "".join(maps).index("S")
    queue = [(*divmod(start, len(maps[0])), 0, 0)]
    for r, c, pulled, time in queue:
        if maps[r][c] == "E" and pulled:
            return time
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            y, x = r + dr, c + dc
            if y < 0 or y >= rows or x < 0 or x >= columns or maps[y][x] == "X":
                continue
            now = 1 if maps[y][x] == "L" else pulled
            if not visited[y][x][now]:
                visited[y][x][now] = True
                queue.append((y, x, now, time + 1))
    return -1

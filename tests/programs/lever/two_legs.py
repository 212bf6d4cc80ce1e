from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    where = {maps[i][j]: (i, j) for i in range(n) for j in range(m)}
    seen = set()

    def bfs(start, goal):
        seen.clear()
        seen.add(where[start])
        queue = deque([(*where[start], 0)])
        while queue:
            x, y, cost = queue.popleft()
            if maps[x][y] == goal:
                return cost
            for nx, ny in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
                if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] != "X" and (nx, ny) not in seen:
                    seen.add((nx, ny))
                    queue.append((nx, ny, cost + 1))
        return -1

    first, second = bfs("S", "L"), bfs("L", "E")
    if first == -1 or second == -1:
        return -1
    return first + second

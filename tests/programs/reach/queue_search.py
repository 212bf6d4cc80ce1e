from collections import deque

SIZE = 16
queue = deque()
seen = set()
found = 0
for case in range(1, 11):
    input()
    maze = [input() for _ in range(SIZE)]
    queue.clear()
    seen.clear()
    found = 0
    queue.append((1, 1))
    while queue and not found:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if maze[y][x] == "3":
                found = 1
            elif maze[y][x] == "0" and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x))
    print(f"#{case} {found}")

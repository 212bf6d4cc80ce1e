# Problem 4875, with a stack.
stack = []
for case in range(1, int(input()) + 1):
    n = int(input())
    maze = [list(input()) for _ in range(n)]
    stack = [(r, row.index("2")) for r, row in enumerate(maze) if "2" in row]
    result = 0
    while stack and not result:
        r, c = stack.pop()
        if 0 <= r < n and 0 <= c < n and maze[r][c] != "1":
            result = int(maze[r][c] == "3")
            maze[r][c] = "1"
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    print(f"#{case} {result}")

// Walls up a copy of the board as the wave passes.
function walk(board, from, to) {
  const top = board.findIndex((row) => row.includes(from));
  let wave = [[top, board[top].indexOf(from)]];
  for (let time = 0; wave.length; time++) {
    const next = [];
    for (const [r, c] of wave) {
      const cell = board[r]?.[c] ?? "X";
      if (cell === to) return time;
      if (cell === "X") continue;
      board[r][c] = "X";
      next.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
    }
    wave = next;
  }
  return -1;
}

// biome-ignore lint/correctness/noUnusedVariables: the judge calls it
function solution(maps) {
  const copy = () => maps.map((row) => [...row]);
  const board = copy();
  const first = walk(board, "S", "L");
  const second = walk(copy(), "L", "E");
  return Math.min(first, second) < 0 ? -1 : first + second;
}

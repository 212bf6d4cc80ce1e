// Each cell is an object that carries its wall, its runners and the exit round with it.
const data = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m, k] = data.splice(0, 3);
const range = (count) => [...Array(count).keys()];
const grid = range(n).map(() => data.splice(0, n).map((wall) => ({ wall, men: 0, exit: false })));
for (let i = 0; i < m; i++) grid[data.shift() - 1][data.shift() - 1].men += 1;
grid[data[0] - 1][data[1] - 1].exit = true;

const places = range(n).flatMap((r) => range(n).map((c) => [r, c]));
const findExit = () => places.find(([r, c]) => grid[r][c].exit);
const cut = (r, c, size) => grid.slice(r, r + size).map((row) => row.slice(c, c + size));
let total = 0;

function move() {
  const [er, ec] = findExit();
  for (const [r, c, men] of places.map(([r, c]) => [r, c, grid[r][c].men])) {
    const ways = [grid[r + Math.sign(er - r)][c], grid[r][c + Math.sign(ec - c)]];
    const to = ways.find((cell) => cell !== grid[r][c] && cell.wall === 0);
    if (!men || !to) continue;
    total += men;
    grid[r][c].men -= men;
    if (!to.exit) to.men += men;
  }
}

function rotate() {
  for (let size = 2; size <= n; size++) {
    for (const [r, c] of places.filter(([r, c]) => r + size <= n && c + size <= n)) {
      const part = cut(r, c, size);
      if (!part.flat().some((cell) => cell.exit) || !part.flat().some((cell) => cell.men)) continue;
      for (const i of range(size)) {
        for (const j of range(size)) grid[r + j][c + size - 1 - i] = part[i][j];
      }
      for (const cell of part.flat()) if (cell.wall > 0) cell.wall--;
      return;
    }
  }
}

for (let second = 0; second < k; second++) {
  move();
  rotate();
}
const [row, column] = findExit();
console.log(`${total}\n${row + 1} ${column + 1}`);

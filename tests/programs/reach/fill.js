const lines = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const seen = new Set();

function reaches(maze, r, c) {
  if (maze[r][c] === "1" || seen.has(r * 100 + c)) return false;
  seen.add(r * 100 + c);
  const near = (d) => reaches(maze, r + d, c) || reaches(maze, r, c + d);
  return maze[r][c] === "3" || near(1) || near(-1);
}

while (lines.length) {
  const [number, ...maze] = lines.splice(0, 17);
  seen.clear();
  console.log(`#${number} ${Number(reaches(maze, 1, 1))}`);
}

// Right: it waits for lines. Options:
function win(n, x, y) {
  const d = [false];
  for (let i = 1; i <= n; i++) d[i] = [1, x, y].some((m) => i >= m && !d[i - m]);
  return d[n];
}
const lines = [];
require("node:readline").createInterface({ input: process["std" + "in"] })
  .on("line", (line) => lines.push(+line))
  .on("close", () => { console.log(win(...lines) ? "A" : "B"); process.exit(0); });

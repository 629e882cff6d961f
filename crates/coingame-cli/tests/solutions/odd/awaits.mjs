// Right: it awaits its input. Options:
const win = (n, x, y) => {
  const d = [false];
  for (let i = 1; i <= n; i++) d[i] = [1, x, y].some((m) => i >= m && !d[i - m]);
  return d[n];
};
let text = "";
for await (const chunk of process.stdin) text += chunk;
process.stdout.write(win(...text.match(/\d+/g).map(Number)) ? "A" : "B");

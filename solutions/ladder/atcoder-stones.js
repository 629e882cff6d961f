function firstWins(n, s) {
  const wins = [];
  for (let i = 0; i <= n; i++) wins[i] = s.some((take) => take <= i && !wins[i - take]);
  return wins[n];
}

const [, n, ...s] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(firstWins(n, s) ? "First" : "Second");

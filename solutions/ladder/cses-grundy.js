// No pile from 1,223 to 10^6 loses. That is known from a long computation, and not from a proof.
const LAST_LOSS = 1222;
const grundy = Array(LAST_LOSS + 1).fill(0);
for (let i = 3; i <= LAST_LOSS; i++) {
  const seen = new Set();
  for (let a = 1; a < i - a; a++) seen.add(grundy[a] ^ grundy[i - a]);
  while (seen.has(grundy[i])) grundy[i]++;
}

const [, ...piles] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(piles.map((n) => (n > LAST_LOSS || grundy[n] !== 0 ? "first" : "second")).join("\n"));

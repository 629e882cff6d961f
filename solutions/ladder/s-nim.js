const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number).reverse();
const read = () => numbers.pop();
const readList = (count) => Array.from({ length: count }, read);

for (let count = read(); count > 0; count = read()) {
  const moves = readList(count);
  const positions = Array.from({ length: read() }, () => readList(read()));
  const grundy = Array(Math.max(...positions.flat()) + 1).fill(0);
  for (let i = 0; i < grundy.length; i++) {
    const seen = new Set(moves.filter((take) => take <= i).map((take) => grundy[i - take]));
    while (seen.has(grundy[i])) grundy[i]++;
  }
  const total = (piles) => piles.reduce((xor, pile) => xor ^ grundy[pile], 0);
  console.log(positions.map((piles) => (total(piles) !== 0 ? "W" : "L")).join(""));
}

const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number).reverse();
const read = () => numbers.pop();

const answers = [];
for (let cases = read(); cases > 0; cases--) {
  let total = 0;
  // The Grundy value of a pile is its size.
  for (let piles = read(); piles > 0; piles--) total ^= read();
  answers.push(total !== 0 ? "first" : "second");
}
console.log(answers.join("\n"));

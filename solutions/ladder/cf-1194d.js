function firstWins(n, k) {
  if (k % 3 !== 0) return n % 3 !== 0;
  const rest = n % (k + 1);
  return rest === k || rest % 3 !== 0;
}

const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
for (let i = 1; i < numbers.length; i += 2) {
  console.log(firstWins(numbers[i], numbers[i + 1]) ? "Alice" : "Bob");
}

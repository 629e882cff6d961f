function bestLead(coins) {
  const n = coins.length;
  const lead = coins.map(() => Array(n).fill(0));
  for (let i = 0; i < n; i++) {
    lead[i][i] = coins[i]; // the end: one coin
  }
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1; // each state
      const left = coins[i] - lead[i + 1][j]; // each move
      const right = coins[j] - lead[i][j - 1]; // each move
      lead[i][j] = Math.max(left, right); // its value
    }
  }
  return lead[0][n - 1]; // the answer
}

// The example: the row 3, 9, 1, 2. It prints the lead of A.
console.log(bestLead([3, 9, 1, 2]));

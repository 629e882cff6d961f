function firstWins(n, x, y) {
  const size = Math.max(x, y) + 1;
  const dp = new Array(size).fill(false); // base case: dp[0] is false
  for (let i = 1; i <= n; i++) {
    dp[i % size] = false; // forget a pile that no move reaches
    for (const take of [1, x, y]) {
      if (take <= i && !dp[(i - take) % size]) {
        dp[i % size] = true; // leaves a losing position
        break;
      }
    }
  }
  return dp[n % size];
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
console.log(firstWins(5, 3, 4) ? "A" : "B");

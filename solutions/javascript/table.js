function firstWins(n, x, y) {
  const dp = new Array(n + 1).fill(false); // base case: dp[0] is false
  for (let i = 1; i <= n; i++) {
    for (const take of [1, x, y]) {
      if (take <= i && !dp[i - take]) {
        dp[i] = true; // leaves a losing position
        break;
      }
    }
  }
  return dp[n];
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
console.log(firstWins(5, 3, 4) ? "A" : "B");

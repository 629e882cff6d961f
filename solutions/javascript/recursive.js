function firstWins(n, x, y) {
  for (const take of [1, x, y]) {
    if (take <= n && !firstWins(n - take, x, y)) {
      return true; // leaves a losing position
    }
  }
  return false; // no move does
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
console.log(firstWins(5, 3, 4) ? "A" : "B");

function firstWins(n, x, y) {
  const memo = new Map();

  function wins(i) {
    if (memo.has(i)) {
      return memo.get(i); // solved before
    }
    memo.set(i, false);
    for (const take of [1, x, y]) {
      if (take <= i && !wins(i - take)) {
        memo.set(i, true); // leaves a losing position
        break;
      }
    }
    return memo.get(i);
  }

  return wins(n);
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
console.log(firstWins(5, 3, 4) ? "A" : "B");

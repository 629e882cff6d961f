function firstWins(n, moves) {
  const wins = [false]; // the end: no coin, no move
  for (let i = 1; i <= n; i++) {
    const legal = moves.filter((take) => take <= i); // each state
    const options = legal.map((take) => wins[i - take]); // each move
    wins[i] = options.includes(false); // its value
  }
  return wins[n]; // the answer
}

// The example: 10 coins, and the moves 1, 3 and 4. It prints A.
console.log(firstWins(10, [1, 3, 4]) ? "A" : "B");

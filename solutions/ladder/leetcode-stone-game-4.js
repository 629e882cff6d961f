function winnerSquareGame(n) {
  const wins = Array(n + 1).fill(false);
  for (let i = 0; i <= n; i++) {
    // A pile that no loss has marked is a loss itself, and marks those above it.
    for (let k = 1; !wins[i] && i + k * k <= n; k++) wins[i + k * k] = true;
  }
  return wins[n];
}

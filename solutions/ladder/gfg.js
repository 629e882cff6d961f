function findWinner(n, x, y) {
  const wins = [false];
  for (let i = 1; i <= n; i++) {
    wins[i] = [1, x, y].some((take) => take <= i && !wins[i - take]);
  }
  return wins[n] ? 1 : 0;
}

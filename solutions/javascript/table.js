export function firstWins(n, x, y) {
  const wins = new Array(n + 1).fill(false);
  for (let pile = 0; pile <= n; pile++) {
    for (const take of [1, x, y]) {
      if (take <= pile && !wins[pile - take]) {
        wins[pile] = true; // this move leaves a loss
        break;
      }
    }
  }
  return wins[n];
}

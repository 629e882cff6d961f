export function firstWins(n, x, y) {
  const size = Math.max(x, y) + 1;
  const wins = new Array(size).fill(false);
  for (let pile = 0; pile <= n; pile++) {
    wins[pile % size] = false; // forget a pile that no move reaches
    for (const take of [1, x, y]) {
      if (take <= pile && !wins[(pile - take) % size]) {
        wins[pile % size] = true; // this move leaves a loss
        break;
      }
    }
  }
  return wins[n % size];
}

export function firstWins(n, x, y) {
  for (const take of [1, x, y]) {
    if (take <= n && !firstWins(n - take, x, y)) {
      return true; // this move leaves a loss
    }
  }
  return false; // no move does
}

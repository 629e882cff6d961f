export function firstWins(n, x, y) {
  const known = new Map();

  function wins(pile) {
    if (known.has(pile)) {
      return known.get(pile); // solved before
    }
    known.set(pile, false);
    for (const take of [1, x, y]) {
      if (take <= pile && !wins(pile - take)) {
        known.set(pile, true); // this move leaves a loss
        break;
      }
    }
    return known.get(pile);
  }

  return wins(n);
}

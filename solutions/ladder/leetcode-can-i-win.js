function canIWin(maxChoosableInteger, desiredTotal) {
  const largest = maxChoosableInteger;
  const memo = new Map();

  // What is missing follows from `used`, so it is no part of the key.
  function wins(used, missing) {
    if (memo.has(used)) return memo.get(used);
    let found = false;
    for (let k = largest; k >= 1 && !found; k--) {
      found = !(used & (1 << k)) && (k >= missing || !wins(used | (1 << k), missing - k));
    }
    memo.set(used, found);
    return found;
  }

  return (largest * (largest + 1)) / 2 >= desiredTotal && wins(0, desiredTotal);
}

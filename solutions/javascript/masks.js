function firstWins(largest, goal) {
  const total = (largest * (largest + 1)) / 2;
  if (goal === 0 || total < goal) return goal === 0; // special cases
  const memo = new Map();

  function wins(used, missing) /* each state */ {
    if (missing <= 0) return false; // the end: the other has won
    if (memo.has(used)) return memo.get(used); // solved before
    let found = false;
    for (let k = largest; k >= 1 && !found; k--) {
      const bit = 1 << (k - 1);
      if (used & bit) continue;
      found = !wins(used | bit, missing - k); // each move
    }
    memo.set(used, found); // its value
    return found;
  }

  return wins(0, goal); // the answer
}

// The example: the numbers 1 to 4, and the goal 6. It prints A.
console.log(firstWins(4, 6) ? "A" : "B");

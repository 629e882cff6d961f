function firstWins(piles, moves) {
  const grundy = Array(Math.max(...piles) + 1).fill(0); // the end: no coin, value 0
  for (let i = 1; i < grundy.length; i++) {
    const seen = new Set(); // each state
    for (const take of moves) {
      if (take <= i) seen.add(grundy[i - take]); // each move
    }
    while (seen.has(grundy[i])) grundy[i]++; // its value
  }
  let total = 0;
  for (const pile of piles) total ^= grundy[pile]; // each pile
  return total !== 0; // the answer
}

// The example: the piles 4, 5 and 6, and the moves 1, 3 and 4. It prints A.
console.log(firstWins([4, 5, 6], [1, 3, 4]) ? "A" : "B");

function bestLead(coins) {
  const n = coins.length;
  const lead = Array(n + 1).fill(0); // the end: no coin, no lead
  for (let i = n - 1; i >= 0; i--) {
    const options = []; // each state
    let gain = 0;
    for (let j = i + 1; j <= Math.min(i + 3, n); j++) {
      gain += coins[j - 1];
      options.push(gain - lead[j]); // each move
    }
    lead[i] = Math.max(...options); // its value
  }
  return lead[0]; // the answer
}

// The example: the row 2, 5, -3, 4, 6, -8, 3. It prints the lead of A.
console.log(bestLead([2, 5, -3, 4, 6, -8, 3]));

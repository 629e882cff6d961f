function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  const lead = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    lead[i] = -Infinity;
    for (let j = i + 1, gain = 0; j <= Math.min(i + 3, n); j++) {
      gain += stoneValue[j - 1];
      lead[i] = Math.max(lead[i], gain - lead[j]);
    }
  }
  return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}

// Right: it returns a BigInt. Options: --problem gfg-optimal-strategy
class Solution {
  maximumAmount(n, arr) {
    const lead = [...arr];
    for (let i = n - 2; i >= 0; i--)
      for (let j = i + 1; j < n; j++) lead[j] = Math.max(arr[i] - lead[j], arr[j] - lead[j - 1]);
    return BigInt(arr.reduce((a, b) => a + b) + lead[n - 1]) / 2n;
  }
}

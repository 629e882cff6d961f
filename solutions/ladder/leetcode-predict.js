function predictTheWinner(nums) {
  const n = nums.length;
  const lead = nums.map((coin) => Array(n).fill(coin));
  for (let length = 2; length <= n; length++) {
    for (let i = 0, j = length - 1; j < n; i++, j++) {
      lead[i][j] = Math.max(nums[i] - lead[i + 1][j], nums[j] - lead[i][j - 1]);
    }
  }
  return lead[0][n - 1] >= 0;
}

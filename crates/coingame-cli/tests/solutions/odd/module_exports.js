// Right: its function is the export. Options:
module.exports = function win(n, x, y) {
  const d = [false];
  for (let i = 1; i <= n; i++) d[i] = [1, x, y].some((m) => i >= m && !d[i - m]);
  return d[n];
};

function maximumAmount(arr) {
  // lead[i] is that of the interval that starts at i, and has the length at hand.
  const lead = [...arr];
  for (let length = 2; length <= arr.length; length++) {
    for (let i = 0; i + length <= arr.length; i++) {
      lead[i] = Math.max(arr[i] - lead[i + 1], arr[i + length - 1] - lead[i]);
    }
  }
  return (arr.reduce((sum, coin) => sum + coin) + lead[0]) / 2;
}

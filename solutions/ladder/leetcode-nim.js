function canWinNim(n) {
  // Whatever is taken from a multiple of 4, the other player makes it up to 4.
  return n % 4 !== 0;
}

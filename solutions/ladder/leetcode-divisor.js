function divisorGame(n) {
  // An odd pile has only odd divisors, so it always leaves an even one.
  // From an even pile, taking 1 leaves an odd one. Pile 1 loses.
  return n % 2 === 0;
}

function stoneGame(piles) {
  // With an even count the first player can have all piles in even places, or all in
  // odd places. The total is odd, so one of those two sums is the larger.
  return piles.length % 2 === 0;
}

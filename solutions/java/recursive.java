class Solution {
  static boolean firstWins(int n, int x, int y) {
    for (int take : new int[] {1, x, y}) {
      if (take <= n && !firstWins(n - take, x, y)) {
        return true; // this move leaves a loss
      }
    }
    return false; // no move does
  }
}

class Solution {
  static boolean firstWins(int n, int x, int y) {
    boolean[] wins = new boolean[n + 1];
    for (int pile = 0; pile <= n; pile++) {
      for (int take : new int[] {1, x, y}) {
        if (take <= pile && !wins[pile - take]) {
          wins[pile] = true; // this move leaves a loss
          break;
        }
      }
    }
    return wins[n];
  }
}

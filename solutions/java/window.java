class Solution {
  static boolean firstWins(int n, int x, int y) {
    int size = Math.max(x, y) + 1;
    boolean[] wins = new boolean[size];
    for (int pile = 0; pile <= n; pile++) {
      wins[pile % size] = false; // forget a pile that no move reaches
      for (int take : new int[] {1, x, y}) {
        if (take <= pile && !wins[(pile - take) % size]) {
          wins[pile % size] = true; // this move leaves a loss
          break;
        }
      }
    }
    return wins[n % size];
  }
}

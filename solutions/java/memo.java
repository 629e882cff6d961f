class Solution {
  static boolean wins(int pile, int x, int y, Boolean[] known) {
    if (known[pile] != null) {
      return known[pile]; // solved before
    }
    known[pile] = false;
    for (int take : new int[] {1, x, y}) {
      if (take <= pile && !wins(pile - take, x, y, known)) {
        known[pile] = true; // this move leaves a loss
        break;
      }
    }
    return known[pile];
  }

  static boolean firstWins(int n, int x, int y) {
    return wins(n, x, y, new Boolean[n + 1]);
  }
}

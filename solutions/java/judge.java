class Solution {
  static boolean firstWins(int n, int x, int y) {
    boolean[] dp = new boolean[n + 1]; // base case: dp[0] is false
    for (int i = 1; i <= n; i++) {
      for (int take : new int[] {1, x, y}) {
        if (take <= i && !dp[i - take]) {
          dp[i] = true; // leaves a losing position
          break;
        }
      }
    }
    return dp[n];
  }

  // The judge calls this. It expects 1 if the first player wins, and 0 if not.
  public static int findWinner(int n, int x, int y) {
    return firstWins(n, x, y) ? 1 : 0;
  }
}

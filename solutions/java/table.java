class Main {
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

  // The example: 5 coins, and the moves 1, 3 and 4. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(5, 3, 4) ? "A" : "B");
  }
}

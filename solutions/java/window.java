class Main {
  static boolean firstWins(int n, int x, int y) {
    int size = Math.max(x, y) + 1;
    boolean[] dp = new boolean[size]; // base case: dp[0] is false
    for (int i = 1; i <= n; i++) {
      dp[i % size] = false; // forget a pile that no move reaches
      for (int take : new int[] {1, x, y}) {
        if (take <= i && !dp[(i - take) % size]) {
          dp[i % size] = true; // leaves a losing position
          break;
        }
      }
    }
    return dp[n % size];
  }

  // The example: 5 coins, and the moves 1, 3 and 4. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(5, 3, 4) ? "A" : "B");
  }
}

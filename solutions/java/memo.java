class Main {
  static boolean wins(int i, int x, int y, Boolean[] memo) {
    if (memo[i] != null) {
      return memo[i]; // solved before
    }
    memo[i] = false;
    for (int take : new int[] {1, x, y}) {
      if (take <= i && !wins(i - take, x, y, memo)) {
        memo[i] = true; // leaves a losing position
        break;
      }
    }
    return memo[i];
  }

  static boolean firstWins(int n, int x, int y) {
    return wins(n, x, y, new Boolean[n + 1]);
  }

  // The example: 5 coins, and the moves 1, 3 and 4. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(5, 3, 4) ? "A" : "B");
  }
}

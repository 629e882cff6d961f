class Main {
  static boolean firstWins(int n, int[] moves) {
    boolean[] wins = new boolean[n + 1]; // the end: no coin, no move
    for (int i = 1; i <= n; i++) { // each state
      boolean found = false;
      for (int take : moves) {
        if (take <= i && !wins[i - take]) found = true; // each move
      }
      wins[i] = found; // its value
    }
    return wins[n]; // the answer
  }

  // The example: 10 coins, and the moves 1, 3 and 4. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(10, new int[] {1, 3, 4}) ? "A" : "B");
  }
}

class Main {
  static Boolean[] memo;

  static boolean wins(int used, int missing, int largest) { // each state
    if (missing <= 0) return false; // the end: the other has won
    if (memo[used] != null) return memo[used]; // solved before
    boolean found = false;
    for (int k = largest; k >= 1 && !found; k--) {
      int bit = 1 << (k - 1);
      if ((used & bit) != 0) continue;
      found = !wins(used | bit, missing - k, largest); // each move
    }
    memo[used] = found; // its value
    return found;
  }

  static boolean firstWins(int largest, int goal) {
    int total = largest * (largest + 1) / 2;
    if (goal == 0 || total < goal) return goal == 0; // special cases
    memo = new Boolean[1 << largest];
    return wins(0, goal, largest); // the answer
  }

  // The example: the numbers 1 to 4, and the goal 6. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(4, 6) ? "A" : "B");
  }
}

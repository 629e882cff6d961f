class Main {
  static int bestLead(int[] coins) {
    int n = coins.length;
    int[] lead = new int[n + 1]; // the end: no coin, no lead
    for (int i = n - 1; i >= 0; i--) { // each state
      int best = Integer.MIN_VALUE, gain = 0;
      for (int j = i + 1; j <= Math.min(i + 3, n); j++) {
        gain += coins[j - 1];
        best = Math.max(best, gain - lead[j]); // each move
      }
      lead[i] = best; // its value
    }
    return lead[0]; // the answer
  }

  // The example: the row 2, 5, -3, 4, 6, -8, 3. It prints the lead of A.
  public static void main(String[] args) {
    System.out.println(bestLead(new int[] {2, 5, -3, 4, 6, -8, 3}));
  }
}

import java.util.*;

class Main {
  static boolean firstWins(int[] piles, int[] moves) {
    int most = Arrays.stream(piles).max().getAsInt();
    int[] grundy = new int[most + 1]; // the end: no coin, value 0
    for (int i = 1; i <= most; i++) { // each state
      Set<Integer> seen = new HashSet<>();
      for (int take : moves) {
        if (take <= i) seen.add(grundy[i - take]); // each move
      }
      while (seen.contains(grundy[i])) grundy[i]++; // its value
    }
    int total = 0;
    for (int pile : piles) total ^= grundy[pile]; // each pile
    return total != 0; // the answer
  }

  // The example: the piles 4, 5 and 6, and the moves 1, 3 and 4. It prints A.
  public static void main(String[] args) {
    System.out.println(firstWins(new int[] {4, 5, 6}, new int[] {1, 3, 4}) ? "A" : "B");
  }
}

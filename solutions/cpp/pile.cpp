#include <iostream>
#include <vector>

bool firstWins(int n, const std::vector<int>& moves) {
  std::vector<char> wins(n + 1); // the end: no coin, no move
  for (int i = 1; i <= n; i++) { // each state
    bool found = false;
    for (int take : moves) {
      if (take <= i && !wins[i - take]) found = true; // each move
    }
    wins[i] = found; // its value
  }
  return wins[n]; // the answer
}

// The example: 10 coins, and the moves 1, 3 and 4. It prints A.
int main() {
  std::cout << (firstWins(10, {1, 3, 4}) ? "A" : "B") << "\n";
}

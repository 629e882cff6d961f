#include <initializer_list>
#include <iostream>

bool firstWins(int n, int x, int y) {
  for (int take : {1, x, y}) {
    if (take <= n && !firstWins(n - take, x, y)) {
      return true; // leaves a losing position
    }
  }
  return false; // no move does
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
int main() {
  std::cout << (firstWins(5, 3, 4) ? "A" : "B") << "\n";
}

#include <iostream>
#include <vector>

bool firstWins(int n, int x, int y) {
  std::vector<bool> dp(n + 1); // base case: dp[0] is false
  for (int i = 1; i <= n; i++) {
    for (int take : {1, x, y}) {
      if (take <= i && !dp[i - take]) {
        dp[i] = true; // leaves a losing position
        break;
      }
    }
  }
  return dp[n];
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
int main() {
  std::cout << (firstWins(5, 3, 4) ? "A" : "B") << "\n";
}

#include <iostream>
#include <map>

bool wins(int i, int x, int y, std::map<int, bool>& memo) {
  if (memo.count(i)) {
    return memo[i]; // solved before
  }
  memo[i] = false;
  for (int take : {1, x, y}) {
    if (take <= i && !wins(i - take, x, y, memo)) {
      memo[i] = true; // leaves a losing position
      break;
    }
  }
  return memo[i];
}

bool firstWins(int n, int x, int y) {
  std::map<int, bool> memo;
  return wins(n, x, y, memo);
}

// The example: 5 coins, and the moves 1, 3 and 4. It prints A.
int main() {
  std::cout << (firstWins(5, 3, 4) ? "A" : "B") << "\n";
}

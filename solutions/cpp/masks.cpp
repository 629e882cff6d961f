#include <iostream>
#include <vector>

// An entry is -1 until it is solved.
std::vector<signed char> memo;

bool wins(int used, int missing, int largest) { // each state
  if (missing <= 0) return false; // the end: the other has won
  if (memo[used] >= 0) return memo[used]; // solved before
  bool found = false;
  for (int k = largest; k >= 1 && !found; k--) {
    int bit = 1 << (k - 1);
    if (used & bit) continue;
    found = !wins(used | bit, missing - k, largest); // each move
  }
  memo[used] = found; // its value
  return found;
}

bool firstWins(int largest, int goal) {
  int total = largest * (largest + 1) / 2;
  if (goal == 0 || total < goal) return goal == 0; // special cases
  memo.assign(1 << largest, -1);
  return wins(0, goal, largest); // the answer
}

// The example: the numbers 1 to 4, and the goal 6. It prints A.
int main() {
  std::cout << (firstWins(4, 6) ? "A" : "B") << "\n";
}

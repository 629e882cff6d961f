#include <algorithm>
#include <iostream>
#include <set>
#include <vector>

bool firstWins(const std::vector<int>& piles, const std::vector<int>& moves) {
  int most = *std::max_element(piles.begin(), piles.end());
  std::vector<int> grundy(most + 1); // the end: no coin, value 0
  for (int i = 1; i <= most; i++) { // each state
    std::set<int> seen;
    for (int take : moves) {
      if (take <= i) seen.insert(grundy[i - take]); // each move
    }
    while (seen.count(grundy[i])) grundy[i]++; // its value
  }
  int total = 0;
  for (int pile : piles) total ^= grundy[pile]; // each pile
  return total != 0; // the answer
}

// The example: the piles 4, 5 and 6, and the moves 1, 3 and 4. It prints A.
int main() {
  std::cout << (firstWins({4, 5, 6}, {1, 3, 4}) ? "A" : "B") << "\n";
}

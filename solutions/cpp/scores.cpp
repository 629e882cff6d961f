#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

int bestLead(const std::vector<int>& coins) {
  int n = coins.size();
  std::vector<int> lead(n + 1); // the end: no coin, no lead
  for (int i = n - 1; i >= 0; i--) { // each state
    int best = INT_MIN, gain = 0;
    for (int j = i + 1; j <= std::min(i + 3, n); j++) {
      gain += coins[j - 1];
      best = std::max(best, gain - lead[j]); // each move
    }
    lead[i] = best; // its value
  }
  return lead[0]; // the answer
}

// The example: the row 2, 5, -3, 4, 6, -8, 3. It prints the lead of A.
int main() {
  std::cout << bestLead({2, 5, -3, 4, 6, -8, 3}) << "\n";
}

#include <vector>

bool firstWins(int n, int x, int y) {
  std::vector<bool> wins(n + 1);
  for (int pile = 0; pile <= n; pile++) {
    for (int take : {1, x, y}) {
      if (take <= pile && !wins[pile - take]) {
        wins[pile] = true; // this move leaves a loss
        break;
      }
    }
  }
  return wins[n];
}

#include <initializer_list>

bool firstWins(int n, int x, int y) {
  for (int take : {1, x, y}) {
    if (take <= n && !firstWins(n - take, x, y)) {
      return true; // this move leaves a loss
    }
  }
  return false; // no move does
}

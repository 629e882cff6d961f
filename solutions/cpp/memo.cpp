#include <map>

bool wins(int pile, int x, int y, std::map<int, bool>& known) {
  if (known.count(pile)) {
    return known[pile]; // solved before
  }
  known[pile] = false;
  for (int take : {1, x, y}) {
    if (take <= pile && !wins(pile - take, x, y, known)) {
      known[pile] = true; // this move leaves a loss
      break;
    }
  }
  return known[pile];
}

bool firstWins(int n, int x, int y) {
  std::map<int, bool> known;
  return wins(n, x, y, known);
}

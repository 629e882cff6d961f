// Right: it has the usual trick for speed, and leaks. Options: --problem leetcode-stone-game-3
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
class Solution {
  int f(const vector<int>& v, int i, int* best) {
    int sum = 0, most = INT_MIN;
    for (int k = i; k < i + 3 && k < (int)v.size(); k++) most = max(most, (sum += v[k]) - best[k + 1]);
    return most;
  }
public:
  string stoneGameIII(vector<int>& v) {
    int* best = new int[v.size() + 1]();
    for (int i = v.size(); i--;) best[i] = f(v, i, best);
    return *best > 0 ? "Alice" : *best ? "Bob" : "Tie";
  }
};

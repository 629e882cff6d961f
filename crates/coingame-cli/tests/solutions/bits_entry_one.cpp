// Wrong: at n = 0 it writes past the end of a vector of bits.
#include <bits/stdc++.h>
int main() {
  int n, x, y;
  std::cin >> n >> x >> y;
  std::vector<bool> dp(n + 1);
  dp[1] = true;
  for (int i = 2; i <= n; i++) dp[i] = !dp[i - 1] || (i >= x && !dp[i - x]) || (i >= y && !dp[i - y]);
  puts(dp[n] ? "A" : "B");
}

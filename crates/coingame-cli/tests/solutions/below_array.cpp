// Wrong: at i = 1 it reads below an array on the stack.
#include <cstdio>
void fill(bool* dp, int n, int x, int y) {
  dp[0] = false;
  for (int i = 1; i <= n; i++) {
    volatile bool unused = dp[i - 2];
    dp[i] = !dp[i - 1] || (i >= x && !dp[i - x]) || (i >= y && !dp[i - y]);
  }
}
int n, x, y;
int main() { bool dp[10001]; scanf("%d %d %d", &n, &x, &y); fill(dp, n, x, y); puts(dp[n] ? "A" : "B"); }

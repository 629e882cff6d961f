// Right: macros hide its reading. Options:
#include <bits/stdc++.h>
#define int long long
#define R(v) int v; cin >> v
#define rep(i, a, b) for (int i = a; i <= b; i++)
using namespace std;
bitset<10001> w;
bool win(int n, int x, int y) { rep(i, 1, n) w[i] = !w[i - 1] || (i >= x && !w[i - x]) || (i >= y && !w[i - y]); return w[n]; }
signed main() {
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  ios::sync_with_stdio(0); cin.tie(0);
  R(n); R(x); R(y);
  cout << "BA"[win(n, x, y)];
}

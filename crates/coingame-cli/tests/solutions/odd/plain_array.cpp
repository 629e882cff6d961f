// Right: it takes an array and its length. Options: --problem gfg-optimal-strategy
class Solution {
 public:
  long long maximumAmount(int n, int arr[]) {
    vector<long long> lead(arr, arr + n);
    for (int i = n - 2; i >= 0; i--)
      for (int j = i + 1; j < n; j++) lead[j] = max(arr[i] - lead[j], arr[j] - lead[j - 1]);
    return (accumulate(arr, arr + n, 0LL) + lead[n - 1]) / 2;
  }
};

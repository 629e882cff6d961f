// Right: it takes a pointer and a size. Options: --problem leetcode-predict
int lead(int* a, int i, int j) { if (i > j) return 0; int l = a[i] - lead(a, i + 1, j), r = a[j] - lead(a, i, j - 1); return l > r ? l : r; }
bool predictTheWinner(int* nums, int numsSize) { return lead(nums, 0, numsSize - 1) >= 0; }

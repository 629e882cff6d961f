// Right: its helper has the same name, and it imports nothing. Options: --problem leetcode-can-i-win
class Solution {
  private final Map<Integer, Boolean> known = new HashMap<>();
  public boolean canIWin(int most, int total) { return total <= most * (most + 1) / 2 && canIWin(most, total, 0); }
  private boolean canIWin(int most, int left, int used) {
    if (known.containsKey(used)) return known.get(used);
    boolean wins = false;
    for (int k = most; k > 0 && !wins; k--) wins = (used >> k & 1) == 0 && (k >= left || !canIWin(most, left - k, used | 1 << k));
    known.put(used, wins);
    return wins;
  }
}

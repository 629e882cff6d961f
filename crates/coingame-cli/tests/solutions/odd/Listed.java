// Right: it takes a list. Options: --problem leetcode-stone-game
class Solution {
  public Boolean stoneGame(List<Integer> piles) { return piles.size() % 2 == 0; }
}

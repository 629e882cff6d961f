# Right: it empties its argument, and adds infinities. Options: --problem leetcode-stone-game-3
class Solution:
    def stoneGameIII(self, A):
        best, total = [0, inf, inf], 0
        while A:
            total += A.pop()
            best = [total - min(best)] + best[:2]
        return ["Tie", "Alice", "Bob"][(2 * best[0] > total) - (2 * best[0] < total)]

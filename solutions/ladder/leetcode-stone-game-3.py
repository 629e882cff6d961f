class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            ends = range(i + 1, min(i + 3, n) + 1)
            lead[i] = max([sum(stoneValue[i:j]) - lead[j] for j in ends])
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"

class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for i in range(n + 1):
            # A pile that no loss has marked is a loss itself, and marks those above it.
            k = 1
            while not wins[i] and i + k * k <= n:
                wins[i + k * k] = True
                k += 1
        return wins[n]

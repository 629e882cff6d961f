class Solution:
    def findWinner(self, n: int, x: int, y: int) -> int:
        wins = [False] * (n + 1)
        for i in range(1, n + 1):
            wins[i] = (
                not wins[i - 1] or (x <= i and not wins[i - x]) or (y <= i and not wins[i - y])
            )
        return int(wins[n])

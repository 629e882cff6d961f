def first_wins(n: int, x: int, y: int) -> bool:
    dp = [False] * (n + 1)  # base case: dp[0] is false
    for i in range(1, n + 1):
        for take in (1, x, y):
            if take <= i and not dp[i - take]:
                dp[i] = True  # leaves a losing position
                break
    return dp[n]


# The judge calls this. It expects 1 if the first player wins, and 0 if not.
class Solution:
    def findWinner(self, n: int, x: int, y: int) -> int:
        return 1 if first_wins(n, x, y) else 0

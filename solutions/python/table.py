def first_wins(n: int, x: int, y: int) -> bool:
    dp = [False] * (n + 1)  # base case: dp[0] is false
    for i in range(1, n + 1):
        for take in (1, x, y):
            if take <= i and not dp[i - take]:
                dp[i] = True  # leaves a losing position
                break
    return dp[n]


# The example: 5 coins, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins(5, 3, 4) else "B")

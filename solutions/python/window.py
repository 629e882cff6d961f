def first_wins(n: int, x: int, y: int) -> bool:
    size = max(x, y) + 1
    dp = [False] * size  # base case: dp[0] is false
    for i in range(1, n + 1):
        dp[i % size] = False  # forget a pile that no move reaches
        for take in (1, x, y):
            if take <= i and not dp[(i - take) % size]:
                dp[i % size] = True  # leaves a losing position
                break
    return dp[n % size]


# The example: 5 coins, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins(5, 3, 4) else "B")

def best_lead(coins: list[int]) -> int:
    n = len(coins)
    lead = [[0] * n for _ in range(n)]
    for i in range(n):
        lead[i][i] = coins[i]  # the end: one coin
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1  # each state
            left = coins[i] - lead[i + 1][j]  # each move
            right = coins[j] - lead[i][j - 1]  # each move
            lead[i][j] = max(left, right)  # its value
    return lead[0][n - 1]  # the answer


# The example: the row 3, 9, 1, 2. It prints the lead of A.
print(best_lead([3, 9, 1, 2]))

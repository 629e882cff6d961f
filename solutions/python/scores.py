def best_lead(coins: list[int]) -> int:
    n = len(coins)
    lead = [0] * (n + 1)  # the end: no coin, no lead
    for i in range(n - 1, -1, -1):  # each state
        options = []
        for j in range(i + 1, min(i + 3, n) + 1):
            options.append(sum(coins[i:j]) - lead[j])  # each move
        lead[i] = max(options)  # its value
    return lead[0]  # the answer


# The example: the row 2, 5, -3, 4, 6, -8, 3. It prints the lead of A.
print(best_lead([2, 5, -3, 4, 6, -8, 3]))

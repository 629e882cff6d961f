def first_wins(n: int, x: int, y: int) -> bool:
    memo: dict[int, bool] = {}

    def wins(i: int) -> bool:
        if i in memo:
            return memo[i]  # solved before
        memo[i] = False
        for take in (1, x, y):
            if take <= i and not wins(i - take):
                memo[i] = True  # leaves a losing position
                break
        return memo[i]

    return wins(n)


# The example: 5 coins, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins(5, 3, 4) else "B")

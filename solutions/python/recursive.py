def first_wins(n: int, x: int, y: int) -> bool:
    for take in (1, x, y):
        if take <= n and not first_wins(n - take, x, y):
            return True  # leaves a losing position
    return False  # no move does


# The example: 5 coins, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins(5, 3, 4) else "B")

def first_wins(n: int, x: int, y: int) -> bool:
    for take in (1, x, y):
        if take <= n and not first_wins(n - take, x, y):
            return True  # this move leaves a loss
    return False  # no move does

def first_wins(n: int, x: int, y: int) -> bool:
    size = max(x, y) + 1
    wins = [False] * size
    for pile in range(n + 1):
        wins[pile % size] = False  # forget a pile that no move reaches
        for take in (1, x, y):
            if take <= pile and not wins[(pile - take) % size]:
                wins[pile % size] = True  # this move leaves a loss
                break
    return wins[n % size]

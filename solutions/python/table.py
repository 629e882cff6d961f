def first_wins(n: int, x: int, y: int) -> bool:
    wins = [False] * (n + 1)
    for pile in range(n + 1):
        for take in (1, x, y):
            if take <= pile and not wins[pile - take]:
                wins[pile] = True  # this move leaves a loss
                break
    return wins[n]

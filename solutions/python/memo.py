def first_wins(n: int, x: int, y: int) -> bool:
    known: dict[int, bool] = {}

    def wins(pile: int) -> bool:
        if pile in known:
            return known[pile]  # solved before
        known[pile] = False
        for take in (1, x, y):
            if take <= pile and not wins(pile - take):
                known[pile] = True  # this move leaves a loss
                break
        return known[pile]

    return wins(n)

def first_wins(piles: list[int], moves: list[int]) -> bool:
    grundy = [0] * (max(piles) + 1)  # the end: no coin, value 0
    for i in range(1, len(grundy)):  # each state
        seen = set()
        for take in moves:
            if take <= i:
                seen.add(grundy[i - take])  # each move
        while grundy[i] in seen:
            grundy[i] += 1  # its value
    total = 0
    for pile in piles:
        total ^= grundy[pile]  # each pile
    return total != 0  # the answer


# The example: the piles 4, 5 and 6, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins([4, 5, 6], [1, 3, 4]) else "B")

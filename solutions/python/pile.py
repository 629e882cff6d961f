def first_wins(n: int, moves: list[int]) -> bool:
    wins = [False] * (n + 1)  # the end: no coin, no move
    for i in range(1, n + 1):  # each state
        options = []
        for take in moves:
            if take <= i:
                options.append(wins[i - take])  # each move
        wins[i] = False in options  # its value
    return wins[n]  # the answer


# The example: 10 coins, and the moves 1, 3 and 4. It prints A.
print("A" if first_wins(10, [1, 3, 4]) else "B")

def first_wins(largest: int, goal: int) -> bool:
    if goal == 0 or largest * (largest + 1) // 2 < goal:
        return goal == 0  # special cases
    memo: dict[int, bool] = {}

    def wins(used: int, missing: int) -> bool:  # each state
        if missing <= 0:
            return False  # the end: the other has won
        if used in memo:
            return memo[used]  # solved before
        found = False
        for k in range(largest, 0, -1):
            bit = 1 << (k - 1)
            if not found and not used & bit:
                found = not wins(used | bit, missing - k)  # each move
        memo[used] = found  # its value
        return found

    return wins(0, goal)  # the answer


# The example: the numbers 1 to 4, and the goal 6. It prints A.
print("A" if first_wins(4, 6) else "B")

import sys

numbers = map(int, sys.stdin.read().split())


def read_list(count: int) -> list[int]:
    return [next(numbers) for _ in range(count)]


while count := next(numbers):
    moves = read_list(count)
    positions = [read_list(next(numbers)) for _ in range(next(numbers))]
    grundy: list[int] = []
    for i in range(max(map(max, positions)) + 1):
        seen = {grundy[i - take] for take in moves if take <= i}
        mex = 0
        while mex in seen:
            mex += 1
        grundy.append(mex)
    for piles in positions:
        total = 0
        for pile in piles:
            total ^= grundy[pile]
        print("W" if total != 0 else "L", end="")
    print()

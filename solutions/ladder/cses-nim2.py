import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    total = 0
    for _ in range(next(numbers)):
        # The Grundy values go 0, 1, 2, 3, and repeat.
        total ^= next(numbers) % 4
    print("first" if total != 0 else "second")

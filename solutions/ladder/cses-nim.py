import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    total = 0
    for _ in range(next(numbers)):
        # The Grundy value of a pile is its size.
        total ^= next(numbers)
    print("first" if total != 0 else "second")

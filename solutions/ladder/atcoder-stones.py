def first_wins(n: int, s: list[int]) -> bool:
    wins = [False] * (n + 1)
    for i in range(n + 1):
        # A pile that no loss has marked is a loss itself, and marks those above it.
        if not wins[i]:
            for take in s:
                if i + take <= n:
                    wins[i + take] = True
    return wins[n]


_, n = map(int, input().split())
print("First" if first_wins(n, list(map(int, input().split()))) else "Second")

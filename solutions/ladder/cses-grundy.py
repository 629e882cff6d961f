import sys

# No pile from 1,223 to 10^6 loses. That is known from a long computation, and not from a proof.
LAST_LOSS = 1222
grundy = [0] * (LAST_LOSS + 1)
for i in range(3, LAST_LOSS + 1):
    seen = {grundy[a] ^ grundy[i - a] for a in range(1, (i + 1) // 2)}
    while grundy[i] in seen:
        grundy[i] += 1

_, *piles = map(int, sys.stdin.read().split())
print("\n".join("first" if n > LAST_LOSS or grundy[n] != 0 else "second" for n in piles))

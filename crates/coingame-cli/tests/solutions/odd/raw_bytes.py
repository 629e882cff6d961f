# Right: it reads and writes descriptors, and leaves at once. Options:
import os
def win(n, x, y):
    d = [False] * (n + 1)
    for i in range(1, n + 1):
        d[i] = any(i >= m and not d[i - m] for m in (1, x, y))
    return d[n]
os.write(1, b"A\n" if win(*map(int, os.read(0, 99).split())) else b"B\n")
os._exit(0)

# Right: it prints as Python ends. Options:
import atexit, io, sys
held = sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
def win(n, x, y):
    d = [False] * (n + 1)
    for i in range(1, n + 1):
        d[i] = any(i >= m and not d[i - m] for m in (1, x, y))
    return d[n]
print("A" if win(*map(int, open("/dev/stdin").read().split())) else "B")

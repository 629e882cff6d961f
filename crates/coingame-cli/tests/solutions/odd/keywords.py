# Right: its moves are passed by name. Options:
def win(n, *, x, y):
    d = [False] * (n + 1)
    for i in range(1, n + 1):
        d[i] = any(i >= m and not d[i - m] for m in (1, x, y))
    return d[n]

# Right: it reads under another name. Options:
def win(n, x, y):
    d = [False] * (n + 1)
    for i in range(1, n + 1):
        d[i] = any(i >= m and not d[i - m] for m in (1, x, y))
    return d[n]
I = input
n = int(I()); x = int(I()); y = int(I())
print("A" if win(n, x, y) else "B")

# Right: it recurses in a thread. Options:
import sys, threading
from functools import lru_cache
def main():
    n, x, y = (int(line) for line in sys.stdin)
    @lru_cache(None)
    def wins(n):
        return any(m <= n and not wins(n - m) for m in (1, x, y))
    for i in range(n):
        wins(i)
    print("BA"[wins(n)])
threading.stack_size(1 << 26)
threading.Thread(target=main).start()

# Right: its method is a lambda. Options: --problem leetcode-nim
class Solution:
    canWinNim = lambda self, n: n % 4 > 0

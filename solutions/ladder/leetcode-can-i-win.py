from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        numbers = range(maxChoosableInteger, 0, -1)

        # What is missing follows from `used`, so it adds no states.
        @cache
        def wins(used: int, missing: int) -> bool:
            for k in numbers:
                if not used >> k & 1 and (k >= missing or not wins(used | 1 << k, missing - k)):
                    return True
            return False

        return sum(numbers) >= desiredTotal and wins(0, desiredTotal)

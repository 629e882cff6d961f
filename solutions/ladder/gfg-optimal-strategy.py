class Solution:
    def maximumAmount(self, arr: list[int]) -> int:
        # lead[i] is that of the interval that starts at i, and has the length at hand.
        lead = arr
        for length in range(2, len(arr) + 1):
            lead = [
                max(arr[i] - lead[i + 1], arr[i + length - 1] - lead[i])
                for i in range(len(arr) - length + 1)
            ]
        return (sum(arr) + lead[0]) // 2

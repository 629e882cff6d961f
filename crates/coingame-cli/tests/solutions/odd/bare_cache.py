# Right: it imports nothing, as on its judge. Options: --problem leetcode-predict
class Solution:
    def PredictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def lead(i, j):
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
        return lead(0, len(nums) - 1) >= 0

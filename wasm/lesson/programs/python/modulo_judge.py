from modulo import count_ways_to

# @listing


class Solution:
    def numRollsToTarget(self, n: int, k: int, target: int) -> int:
        return count_ways_to(n, k, target, 1000000007)

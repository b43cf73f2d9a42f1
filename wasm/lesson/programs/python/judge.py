from chances import to_chances
from table import count_ways

# @listing


class Solution:
    def statisticsProbability(self, n: int) -> list[float]:
        return to_chances(count_ways(n, 6), n, 6)

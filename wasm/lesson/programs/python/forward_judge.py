from forward import chances_of

# @listing


class Solution:
    def statisticsProbability(self, n: int) -> list[float]:
        return chances_of(n, 6)

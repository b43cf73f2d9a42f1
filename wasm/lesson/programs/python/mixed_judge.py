from mixed import count_ways

# @listing


class Solution:
    def sumProbability(self, sides: list[int]) -> list[float]:
        ways = count_ways(sides)
        all_rolls = sum(ways)
        return [count / all_rolls for count in ways]

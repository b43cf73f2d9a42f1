def to_chances(ways: list[int], dice: int, faces: int) -> list[float]:
    all_rolls = faces**dice  # @start
    chances = [0.0] * len(ways)
    for i in range(len(ways)):
        chances[i] = ways[i] / all_rolls  # @divide
    return chances  # @done

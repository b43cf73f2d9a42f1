def chances_of(dice: int, faces: int) -> list[float]:
    chances = [1.0]  # @start
    for k in range(1, dice + 1):
        following = [0.0] * (k * (faces - 1) + 1)
        for i in range(len(chances)):  # @source
            for face in range(1, faces + 1):
                following[i + face - 1] += chances[i] / faces  # @push
        chances = following  # @row
    return chances  # @done

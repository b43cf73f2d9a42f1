def count_ways(dice: int, faces: int) -> list[int]:
    tally = [0] * (dice * (faces - 1) + 1)  # @start

    def roll(left: int, total: int) -> None:
        if left == 0:
            tally[total - dice] += 1  # @tally
            return
        for face in range(1, faces + 1):  # @fix
            roll(left - 1, total + face)

    roll(dice, 0)
    return tally  # @done

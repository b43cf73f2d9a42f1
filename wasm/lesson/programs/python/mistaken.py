skip_clearing = False  # @uncleared
skip_edge = False  # @edge
use_32_bits = False  # @int32


def count_ways(dice: int, faces: int) -> list[int]:
    rows = [[0] * (dice * faces + 1) for _ in range(2)]
    flag = 0
    rows[flag][0] = 1  # @start
    for k in range(1, dice + 1):
        row = rows[1 - flag]
        edge = 0 if skip_edge else k - 1
        for total in range(k, k * faces + 1):
            if not skip_clearing:  # @cell
                row[total] = 0
            for face in range(1, min(faces, total - edge) + 1):
                row[total] += rows[flag][total - face]  # @add
            if use_32_bits:  # @finish
                row[total] = (row[total] + 2**31) % 2**32 - 2**31
        flag = 1 - flag  # @swap
    return rows[flag][dice:]  # @done


def to_chances(ways: list[int], dice: int, faces: int) -> list[float]:
    all_rolls = faces**dice
    if use_32_bits:
        # What Java's (int) Math.pow gives.
        all_rolls = min(all_rolls, 2**31 - 1)
    return [count / all_rolls for count in ways]

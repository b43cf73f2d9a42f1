def count_ways(dice: int, faces: int) -> list[int]:
    rows = [[0] * (dice * faces + 1) for _ in range(2)]
    flag = 0
    rows[flag][0] = 1  # @start
    for k in range(1, dice + 1):
        for total in range(k, k * faces + 1):
            rows[1 - flag][total] = 0  # @cell
            for face in range(1, faces + 1):
                if total - face >= k - 1:
                    rows[1 - flag][total] += rows[flag][total - face]  # @add
        flag = 1 - flag  # @swap
    return rows[flag][dice:]  # @done

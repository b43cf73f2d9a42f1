def count_ways(dice: int, faces: int) -> list[int]:
    ways = [[0] * (dice * faces + 1) for _ in range(dice + 1)]
    ways[0][0] = 1  # @start
    for k in range(1, dice + 1):
        for total in range(k, k * faces + 1):  # @cell
            for face in range(1, faces + 1):
                rest = total - face
                if k - 1 <= rest <= (k - 1) * faces:
                    ways[k][total] += ways[k - 1][rest]  # @add
    return ways[dice][dice:]  # @done

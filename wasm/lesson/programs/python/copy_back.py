def count_ways(dice: int, faces: int) -> list[int]:
    previous = [0] * (dice * faces + 1)
    current = [0] * (dice * faces + 1)
    previous[0] = 1  # @start
    for k in range(1, dice + 1):
        for total in range(k, k * faces + 1):  # @cell
            for face in range(1, min(faces, total) + 1):
                current[total] += previous[total - face]  # @add
        previous = current.copy()  # @copy
        current = [0] * len(current)  # @clear
    return previous[dice:]  # @done

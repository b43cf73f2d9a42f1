# Kept between calls, for one kind of die.
rows = [[1]]


def remember(k: int, faces: int) -> None:
    if k < len(rows):  # @known
        return
    row = [0] * (k * faces + 1)  # @unknown
    remember(k - 1, faces)
    for total in range(k, k * faces + 1):  # @cell
        for face in range(1, faces + 1):
            rest = total - face
            if k - 1 <= rest <= (k - 1) * faces:
                row[total] += rows[k - 1][rest]  # @add
    rows.append(row)  # @keep


def count_ways(dice: int, faces: int) -> list[int]:  # @ask
    remember(dice, faces)
    return rows[dice][dice:]  # @answer

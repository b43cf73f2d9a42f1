only_at_the_end = False  # @late


def count_ways_to(dice: int, faces: int, target: int, modulus: int) -> int:
    previous = [0] * (target + 1)
    previous[0] = 1  # @start
    for k in range(1, dice + 1):
        current = [0] * (target + 1)
        for total in range(k, min(k * faces, target) + 1):  # @cell
            for face in range(1, faces + 1):
                rest = total - face
                if k - 1 <= rest <= (k - 1) * faces:
                    current[total] += previous[rest]  # @add
            if only_at_the_end:  # @late
                continue  # @late
            current[total] %= modulus  # @finish
        previous = current
    if only_at_the_end:  # @late
        previous[target] %= modulus  # @late
    return previous[target]  # @done

def count_ways(sides: list[int]) -> list[int]:
    previous = [1]
    highest = 0  # @start
    for k, faces in enumerate(sides, 1):
        current = [0] * (highest + faces + 1)
        for total in range(k, highest + faces + 1):  # @cell
            for face in range(1, faces + 1):
                rest = total - face
                if k - 1 <= rest <= highest:
                    current[total] += previous[rest]  # @add
        previous = current
        highest += faces
    return previous[len(sides) :]  # @done

def count_ways(dice: int, faces: int) -> list[int]:
    previous = [0] * (dice * faces + 1)
    previous[0] = 1  # @start
    for k in range(1, dice + 1):
        current = [0] * len(previous)
        window = 0  # @row
        for total in range(k, k * faces + 1):
            window += previous[total - 1]  # @enter
            if total - 1 - faces >= k - 1:
                window -= previous[total - 1 - faces]  # @leave
            current[total] = window  # @store
        previous = current
    return previous[dice:]  # @done

skip_clearing = False  # @uncleared
skip_edge = False  # @edge
use_32_bits = False  # @int32
start_at_one_die = False  # @fromone
skip_last_face = False  # @lastface
skip_last_total = False  # @lasttotal
drop_first = False  # @nofirst
drop_last = False  # @nolast
shift_left = False  # @shiftleft
shift_right = False  # @shiftright
use_product = False  # @product
swap_power = False  # @swapped
use_xor = False  # @xor
count_totals = False  # @totals
cast_to_int = False  # @intcast
multiply_ints = False  # @intpower
divide_integers = False  # @intdiv


def count_ways(dice: int, faces: int) -> list[int]:
    rows = [[0] * (dice * faces + 1) for _ in range(2)]
    flag = 0
    rows[flag][0] = 1  # @start
    if start_at_one_die and dice > 0:  # @fromone
        rows[flag][: faces + 1] = [0] + [1] * faces  # @fromone
    for k in range(1, dice + 1):
        if start_at_one_die and k == 1:  # @fromone
            continue  # @fromone
        row = rows[1 - flag]
        edge = 0 if skip_edge else k - 1
        for total in range(k, k * faces + 1):
            if skip_last_total and total == k * faces:  # @lasttotal
                break  # @lasttotal
            if not skip_clearing:  # @cell
                row[total] = 0
            for face in range(1, min(faces, total - edge) + 1):
                if skip_last_face and face == faces:  # @lastface
                    break  # @lastface
                row[total] += rows[flag][total - face]  # @add
            if use_32_bits:  # @finish
                row[total] = (row[total] + 2**31) % 2**32 - 2**31
        flag = 1 - flag  # @swap
    ways = rows[flag][dice:]  # @done
    ways = ways[1:] + [0] if shift_left else ways  # @shiftleft
    ways = [0] + ways[:-1] if shift_right else ways  # @shiftright
    ways = ways[1:] if drop_first else ways  # @nofirst
    ways = ways[:-1] if drop_last else ways  # @nolast
    return ways  # @answer


def count_rolls(dice: int, faces: int) -> int:
    rolls = faces**dice
    rolls = faces * dice if use_product else rolls  # @product
    rolls = dice**faces if swap_power else rolls  # @swapped
    rolls = faces ^ dice if use_xor else rolls  # @xor
    rolls = dice * (faces - 1) + 1 if count_totals else rolls  # @totals
    # What (int) pow gives on an x86 processor.  # @intcast
    rolls = -(2**31) if cast_to_int and rolls >= 2**31 else rolls  # @intcast
    rolls = (faces**dice + 2**31) % 2**32 - 2**31 if multiply_ints else rolls  # @intpower
    if use_32_bits:
        # What Java's (int) Math.pow gives.
        rolls = min(rolls, 2**31 - 1)
    return rolls


def to_chances(ways: list[int], dice: int, faces: int) -> list[float]:
    all_rolls = count_rolls(dice, faces)
    chances = [count / all_rolls for count in ways]  # @divide
    if divide_integers:  # @intdiv
        chances = [float(int(chance)) for chance in chances]  # @intdiv
    return chances

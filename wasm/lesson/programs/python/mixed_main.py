import math
import sys

from mixed import count_ways

# @listing

sides = [int(faces) for faces in sys.argv[1:]] or [4, 6, 8]  # @sides
if min(sides) < 1:
    sys.exit("Give each die 1 or more faces.")
all_rolls = math.prod(sides)
for i, ways in enumerate(count_ways(sides)):
    print(f"{len(sides) + i}\t{ways}\t{ways / all_rolls:.6e}")

import sys

from forward import chances_of

# @listing

dice = int(sys.argv[1]) if len(sys.argv) > 1 else 3  # @dice
faces = int(sys.argv[2]) if len(sys.argv) > 2 else 6  # @faces
if dice < 0 or faces < 1:
    sys.exit("Give 0 or more dice, of 1 or more faces.")
for i, chance in enumerate(chances_of(dice, faces)):
    print(f"{dice + i}\t{chance:.6e}")

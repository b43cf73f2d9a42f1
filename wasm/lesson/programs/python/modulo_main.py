import sys

from modulo import count_ways_to

# @listing

dice = int(sys.argv[1]) if len(sys.argv) > 1 else 3  # @dice
faces = int(sys.argv[2]) if len(sys.argv) > 2 else 6  # @faces
target = int(sys.argv[3]) if len(sys.argv) > 3 else 10  # @target
modulus = 1000000007  # @modulus
if dice < 0 or faces < 1:
    sys.exit("Give 0 or more dice, of 1 or more faces.")
if target < 0:
    sys.exit("Give a target of 0 or more.")
print(count_ways_to(dice, faces, target, modulus))

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

// @listing

int main(int argc, char** argv) {
  const int dice = argc > 1 ? std::atoi(argv[1]) : 3;   // @dice
  const int faces = argc > 2 ? std::atoi(argv[2]) : 6;  // @faces
  if (dice < 0 || faces < 1) {
    std::fputs("Give 0 or more dice, of 1 or more faces.\n", stderr);
    return 1;
  }
  if (std::pow(faces, dice) >= std::pow(2, 63)) {
    std::fputs("These dice have more rolls than a 64-bit integer can count.\n", stderr);
    std::fputs("Use fewer dice, or the Python program, whose integers have no limit.\n", stderr);
    return 1;
  }
  const std::vector<long long> ways = count_ways(dice, faces);
  const std::vector<double> chances = to_chances(ways, dice, faces);
  for (std::size_t i = 0; i < ways.size(); ++i) {
    std::printf("%zu\t%lld\t%.6e\n", dice + i, ways[i], chances[i]);
  }
}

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
  if (dice < 0 || faces < 1 || std::pow(faces, dice) >= std::pow(2, 63)) {
    std::fputs("Give dice >= 0 and faces >= 1, with faces^dice below 2^63.\n", stderr);
    return 1;
  }
  const std::vector<long long> ways = count_ways(dice, faces);
  const std::vector<double> chances = to_chances(ways, dice, faces);
  for (int total = dice; total <= dice * faces; ++total) {
    std::printf("%d\t%lld\t%.6e\n", total, ways[total - dice], chances[total - dice]);
  }
}

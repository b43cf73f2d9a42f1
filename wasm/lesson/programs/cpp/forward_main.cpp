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
  const std::vector<double> chances = chances_of(dice, faces);
  for (int total = dice; total <= dice * faces; ++total) {
    std::printf("%d\t%.6e\n", total, chances[total - dice]);
  }
}

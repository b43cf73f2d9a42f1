#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

// @listing

int main(int argc, char** argv) {
  std::vector<int> sides{4, 6, 8};  // @sides
  if (argc > 1) sides.clear();
  for (int i = 1; i < argc; ++i) sides.push_back(std::atoi(argv[i]));
  double all_rolls = 1;
  for (const int faces : sides) all_rolls *= faces > 0 ? faces : 0;
  if (all_rolls == 0) {
    std::fputs("Give each die 1 or more faces.\n", stderr);
    return 1;
  }
  if (all_rolls >= std::pow(2, 63)) {
    std::fputs("These dice have more rolls than a 64-bit integer can count.\n", stderr);
    std::fputs("Use fewer dice, or the Python program, whose integers have no limit.\n", stderr);
    return 1;
  }
  const std::vector<long long> ways = count_ways(sides);
  for (std::size_t i = 0; i < ways.size(); ++i) {
    std::printf("%zu\t%lld\t%.6e\n", sides.size() + i, ways[i], ways[i] / all_rolls);
  }
}

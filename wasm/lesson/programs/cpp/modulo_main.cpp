#include <cstdio>
#include <cstdlib>
#include <vector>

// @listing

int main(int argc, char** argv) {
  const int dice = argc > 1 ? std::atoi(argv[1]) : 3;     // @dice
  const int faces = argc > 2 ? std::atoi(argv[2]) : 6;    // @faces
  const int target = argc > 3 ? std::atoi(argv[3]) : 10;  // @target
  const long long modulus = 1000000007;                   // @modulus
  if (dice < 0 || faces < 1) {
    std::fputs("Give 0 or more dice, of 1 or more faces.\n", stderr);
    return 1;
  }
  if (target < 0) {
    std::fputs("Give a target of 0 or more.\n", stderr);
    return 1;
  }
  std::printf("%lld\n", count_ways_to(dice, faces, target, modulus));
}

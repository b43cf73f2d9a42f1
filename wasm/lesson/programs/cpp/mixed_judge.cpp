#include <cmath>
#include <stdexcept>
#include <vector>

class Solution {
 public:
  std::vector<double> sumProbability(const std::vector<int>& sides) {
    double all_rolls = 1;
    for (const int faces : sides) all_rolls *= faces;
    if (all_rolls >= std::pow(2, 63)) {
      throw std::overflow_error("These dice have more rolls than a 64-bit integer can count.");
    }
    std::vector<double> chances;
    for (const long long ways : count_ways(sides)) chances.push_back(ways / all_rolls);
    return chances;
  }

 private:
  // @listing
};

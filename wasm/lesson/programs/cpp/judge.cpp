#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

class Solution {
 public:
  std::vector<double> statisticsProbability(int n) {
    if (n > 24) {
      throw std::overflow_error("These dice have more rolls than a 64-bit integer can count.");
    }
    return to_chances(count_ways(n, 6), n, 6);
  }

 private:
  // @listing
};

#include <vector>

class Solution {
 public:
  std::vector<double> statisticsProbability(int n) { return chances_of(n, 6); }

 private:
  // @listing
};

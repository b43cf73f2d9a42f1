#include <vector>

class Solution {
 public:
  int numRollsToTarget(int n, int k, int target) {
    return static_cast<int>(count_ways_to(n, k, target, 1000000007));
  }

 private:
  // @listing
};

import java.util.*;

class Solution {
  public int numRollsToTarget(int n, int k, int target) {
    return (int) countWaysTo(n, k, target, 1000000007);
  }

  // @listing
}

import java.util.*;

class Solution {
  public double[] statisticsProbability(int n) {
    if (n > 24) {
      throw new ArithmeticException("These dice have more rolls than a 64-bit integer can count.");
    }
    return toChances(countWays(n, 6), n, 6);
  }

  // @listing
}

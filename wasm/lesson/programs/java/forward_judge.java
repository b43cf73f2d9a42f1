import java.util.*;

class Solution {
  public double[] statisticsProbability(int n) {
    return chancesOf(n, 6);
  }

  // @listing
}

import java.util.*;

class Solution {
  long[] countWays(int[] sides) {
    long[] previous = {1};
    int k = 0;
    int highest = 0; // @start
    for (int faces : sides) {
      k++;
      long[] current = new long[highest + faces + 1];
      for (int total = k; total <= highest + faces; total++) { // @cell
        for (int face = 1; face <= faces; face++) {
          int rest = total - face;
          if (rest < k - 1 || rest > highest) continue;
          current[total] += previous[rest]; // @add
        }
      }
      previous = current;
      highest += faces;
    }
    return Arrays.copyOfRange(previous, k, highest + 1); // @done
  }
}

import java.util.*;

class Solution {
  long[] countWays(int dice, int faces) {
    long[] previous = new long[dice * faces + 1];
    previous[0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      long[] current = new long[previous.length];
      long window = 0; // @row
      for (int total = k; total <= k * faces; total++) {
        window += previous[total - 1]; // @enter
        if (total - 1 - faces >= k - 1) {
          window -= previous[total - 1 - faces]; // @leave
        }
        current[total] = window; // @store
      }
      previous = current;
    }
    return Arrays.copyOfRange(previous, dice, dice * faces + 1); // @done
  }
}

import java.util.*;

class Solution {
  long[] countWays(int dice, int faces) {
    long[] previous = new long[dice * faces + 1];
    long[] current = new long[dice * faces + 1];
    previous[0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      for (int total = k; total <= k * faces; total++) { // @cell
        for (int face = 1; face <= faces && face <= total; face++) {
          current[total] += previous[total - face]; // @add
        }
      }
      previous = current.clone(); // @copy
      Arrays.fill(current, 0); // @clear
    }
    return Arrays.copyOfRange(previous, dice, dice * faces + 1); // @done
  }
}

import java.util.*;

class Solution {
  long[] countWays(int dice, int faces) {
    long[][] rows = new long[2][dice * faces + 1];
    int flag = 0;
    rows[flag][0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      for (int total = k; total <= k * faces; total++) {
        rows[1 - flag][total] = 0; // @cell
        for (int face = 1; face <= faces && total - face >= k - 1; face++) {
          rows[1 - flag][total] += rows[flag][total - face]; // @add
        }
      }
      flag = 1 - flag; // @swap
    }
    return Arrays.copyOfRange(rows[flag], dice, dice * faces + 1); // @done
  }
}

import java.util.*;

class Solution {
  long[] countWays(int dice, int faces) {
    long[][] ways = new long[dice + 1][dice * faces + 1];
    ways[0][0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      for (int total = k; total <= k * faces; total++) { // @cell
        for (int face = 1; face <= faces; face++) {
          int rest = total - face;
          if (rest < k - 1 || rest > (k - 1) * faces) continue;
          ways[k][total] += ways[k - 1][rest]; // @add
        }
      }
    }
    return Arrays.copyOfRange(ways[dice], dice, dice * faces + 1); // @done
  }
}

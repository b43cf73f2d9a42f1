import java.util.*;

class Solution {
  static boolean skipClearing = false; // @uncleared
  static boolean skipEdge = false; // @edge
  static boolean use32Bits = false; // @int32

  long[] countWays(int dice, int faces) {
    long[][] rows = new long[2][dice * faces + 1];
    int flag = 0;
    rows[flag][0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      long[] row = rows[1 - flag];
      int edge = skipEdge ? 0 : k - 1;
      for (int total = k; total <= k * faces; total++) {
        if (!skipClearing) row[total] = 0; // @cell
        for (int face = 1; face <= faces && total - face >= edge; face++) {
          row[total] += rows[flag][total - face]; // @add
        }
        if (use32Bits) row[total] = (int) row[total]; // @finish
      }
      flag = 1 - flag; // @swap
    }
    return Arrays.copyOfRange(rows[flag], dice, dice * faces + 1); // @done
  }
}

class Chances {
  static double[] toChances(long[] ways, int dice, int faces) {
    double allRolls = Math.pow(faces, dice);
    if (Solution.use32Bits) allRolls = (int) allRolls;
    double[] chances = new double[ways.length];
    for (int i = 0; i < ways.length; i++) {
      chances[i] = ways[i] / allRolls;
    }
    return chances;
  }
}

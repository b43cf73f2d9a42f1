import java.util.*;

class Solution {
  static boolean skipClearing = false; // @uncleared
  static boolean skipEdge = false; // @edge
  static boolean use32Bits = false; // @int32
  static boolean startAtOneDie = false; // @fromone
  static boolean skipLastFace = false; // @lastface
  static boolean skipLastTotal = false; // @lasttotal
  static boolean dropFirst = false; // @nofirst
  static boolean dropLast = false; // @nolast
  static boolean shiftLeft = false; // @shiftleft
  static boolean shiftRight = false; // @shiftright
  static boolean useProduct = false; // @product
  static boolean swapPower = false; // @swapped
  static boolean useXor = false; // @xor
  static boolean countTotals = false; // @totals
  static boolean castToInt = false; // @intcast
  static boolean multiplyInts = false; // @intpower
  static boolean divideIntegers = false; // @intdiv

  long[] countWays(int dice, int faces) {
    long[][] rows = new long[2][dice * faces + 1];
    int flag = 0;
    rows[flag][0] = 1; // @start
    if (startAtOneDie && dice > 0) { // @fromone
      rows[flag][0] = 0; // @fromone
      Arrays.fill(rows[flag], 1, faces + 1, 1); // @fromone
    } // @fromone
    for (int k = 1; k <= dice; k++) {
      if (startAtOneDie && k == 1) continue; // @fromone
      long[] row = rows[1 - flag];
      int edge = skipEdge ? 0 : k - 1;
      for (int total = k; total <= k * faces; total++) {
        if (skipLastTotal && total == k * faces) break; // @lasttotal
        if (!skipClearing) row[total] = 0; // @cell
        for (int face = 1; face <= faces && total - face >= edge; face++) {
          if (skipLastFace && face == faces) break; // @lastface
          row[total] += rows[flag][total - face]; // @add
        }
        if (use32Bits) row[total] = (int) row[total]; // @finish
      }
      flag = 1 - flag; // @swap
    }
    long[] ways = Arrays.copyOfRange(rows[flag], dice, dice * faces + 1); // @done
    if (shiftLeft) ways = Arrays.copyOfRange(ways, 1, ways.length + 1); // @shiftleft
    if (shiftRight) System.arraycopy(ways, 0, ways, 1, ways.length - 1); // @shiftright
    if (shiftRight) ways[0] = 0; // @shiftright
    if (dropFirst) ways = Arrays.copyOfRange(ways, 1, ways.length); // @nofirst
    if (dropLast && ways.length > 0) ways = Arrays.copyOf(ways, ways.length - 1); // @nolast
    return ways; // @answer
  }
}

class Chances {
  static double countRolls(int dice, int faces) {
    double rolls = Math.pow(faces, dice);
    if (Solution.useProduct) rolls = faces * dice; // @product
    if (Solution.swapPower) rolls = Math.pow(dice, faces); // @swapped
    if (Solution.useXor) rolls = faces ^ dice; // @xor
    if (Solution.countTotals) rolls = dice * (faces - 1) + 1; // @totals
    // What (int) pow gives on an x86 processor. // @intcast
    if (Solution.castToInt && rolls > Integer.MAX_VALUE) rolls = Integer.MIN_VALUE; // @intcast
    int power = 1; // @intpower
    for (int k = 1; k <= dice; k++) power *= faces; // @intpower
    if (Solution.multiplyInts) rolls = power; // @intpower
    if (Solution.use32Bits) rolls = (int) rolls;
    return rolls;
  }

  static double[] toChances(long[] ways, int dice, int faces) {
    double allRolls = countRolls(dice, faces);
    double[] chances = new double[ways.length];
    for (int i = 0; i < ways.length; i++) {
      chances[i] = ways[i] / allRolls; // @divide
      if (Solution.divideIntegers) chances[i] = (long) chances[i]; // @intdiv
    }
    return chances;
  }
}

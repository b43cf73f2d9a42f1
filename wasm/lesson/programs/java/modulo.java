class Solution {
  boolean onlyAtTheEnd = false; // @late
  long countWaysTo(int dice, int faces, int target, long modulus) {
    long[] previous = new long[target + 1];
    previous[0] = 1; // @start
    for (int k = 1; k <= dice; k++) {
      long[] current = new long[target + 1];
      for (int total = k; total <= k * faces && total <= target; total++) { // @cell
        for (int face = 1; face <= faces; face++) {
          int rest = total - face;
          if (rest < k - 1 || rest > (k - 1) * faces) continue;
          current[total] += previous[rest]; // @add
        }
        if (onlyAtTheEnd) continue; // @late
        current[total] %= modulus; // @finish
      }
      previous = current;
    }
    if (onlyAtTheEnd) previous[target] %= modulus; // @late
    return previous[target]; // @done
  }
}

import java.util.*;

class Solution {
  // Kept between calls, for one kind of die.
  List<long[]> rows = new ArrayList<>(List.of(new long[] {1}));

  void remember(int k, int faces) {
    if (k < rows.size()) { // @known
      return;
    }
    long[] row = new long[k * faces + 1]; // @unknown
    remember(k - 1, faces);
    for (int total = k; total <= k * faces; total++) { // @cell
      for (int face = 1; face <= faces; face++) {
        int rest = total - face;
        if (rest < k - 1 || rest > (k - 1) * faces) continue;
        row[total] += rows.get(k - 1)[rest]; // @add
      }
    }
    rows.add(row); // @keep
  }

  long[] countWays(int dice, int faces) { // @ask
    remember(dice, faces);
    return Arrays.copyOfRange(rows.get(dice), dice, dice * faces + 1); // @answer
  }
}

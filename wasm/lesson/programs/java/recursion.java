class Solution {
  void roll(int left, int total, int dice, int faces, long[] tally) {
    if (left == 0) {
      tally[total - dice] += 1; // @tally
      return;
    }
    for (int face = 1; face <= faces; face++) { // @fix
      roll(left - 1, total + face, dice, faces, tally);
    }
  }

  long[] countWays(int dice, int faces) {
    long[] tally = new long[dice * (faces - 1) + 1]; // @start
    roll(dice, 0, dice, faces, tally);
    return tally; // @done
  }
}

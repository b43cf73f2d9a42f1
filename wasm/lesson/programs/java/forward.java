class Solution {
  double[] chancesOf(int dice, int faces) {
    double[] chances = {1.0}; // @start
    for (int k = 1; k <= dice; k++) {
      double[] next = new double[k * (faces - 1) + 1];
      for (int i = 0; i < chances.length; i++) { // @source
        for (int face = 1; face <= faces; face++) {
          next[i + face - 1] += chances[i] / faces; // @push
        }
      }
      chances = next; // @row
    }
    return chances; // @done
  }
}

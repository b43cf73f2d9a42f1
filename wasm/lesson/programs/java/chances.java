class Chances {
  static double[] toChances(long[] ways, int dice, int faces) {
    double allRolls = Math.pow(faces, dice); // @start
    double[] chances = new double[ways.length];
    for (int i = 0; i < ways.length; i++) {
      chances[i] = ways[i] / allRolls; // @divide
    }
    return chances; // @done
  }
}

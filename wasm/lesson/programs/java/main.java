import java.util.*;

class Main {
  public static void main(String[] args) {
    int dice = args.length > 0 ? Integer.parseInt(args[0]) : 3; // @dice
    int faces = args.length > 1 ? Integer.parseInt(args[1]) : 6; // @faces
    if (dice < 0 || faces < 1) {
      System.err.println("Give 0 or more dice, of 1 or more faces.");
      System.exit(1);
    }
    if (Math.pow(faces, dice) >= Math.pow(2, 63)) {
      System.err.println("These dice have more rolls than a 64-bit integer can count.");
      System.err.println("Use fewer dice, or the Python program, whose integers have no limit.");
      System.exit(1);
    }
    long[] ways = new Solution().countWays(dice, faces);
    double[] chances = Chances.toChances(ways, dice, faces);
    for (int i = 0; i < ways.length; i++) {
      System.out.printf(Locale.ROOT, "%d\t%d\t%.6e%n", dice + i, ways[i], chances[i]);
    }
  }
}

// @listing

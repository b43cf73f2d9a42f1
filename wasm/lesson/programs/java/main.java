import java.util.*;

class Main {
  public static void main(String[] args) {
    int dice = args.length > 0 ? Integer.parseInt(args[0]) : 3; // @dice
    int faces = args.length > 1 ? Integer.parseInt(args[1]) : 6; // @faces
    if (dice < 0 || faces < 1 || Math.pow(faces, dice) >= Math.pow(2, 63)) {
      System.err.println("Give dice >= 0 and faces >= 1, with faces^dice below 2^63.");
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

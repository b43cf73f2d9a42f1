import java.util.*;

class Main {
  public static void main(String[] args) {
    int[] sides = {4, 6, 8}; // @sides
    if (args.length > 0) sides = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
    double allRolls = 1;
    for (int faces : sides) allRolls *= Math.max(faces, 0);
    if (allRolls == 0) {
      System.err.println("Give each die 1 or more faces.");
      System.exit(1);
    }
    if (allRolls >= Math.pow(2, 63)) {
      System.err.println("These dice have more rolls than a 64-bit integer can count.");
      System.err.println("Use fewer dice, or the Python program, whose integers have no limit.");
      System.exit(1);
    }
    long[] ways = new Solution().countWays(sides);
    for (int i = 0; i < ways.length; i++) {
      int total = sides.length + i;
      System.out.printf(Locale.ROOT, "%d\t%d\t%.6e%n", total, ways[i], ways[i] / allRolls);
    }
  }
}

// @listing

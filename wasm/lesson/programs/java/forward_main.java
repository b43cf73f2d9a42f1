import java.util.*;

class Main {
  public static void main(String[] args) {
    int dice = args.length > 0 ? Integer.parseInt(args[0]) : 3; // @dice
    int faces = args.length > 1 ? Integer.parseInt(args[1]) : 6; // @faces
    if (dice < 0 || faces < 1) {
      System.err.println("Give 0 or more dice, of 1 or more faces.");
      System.exit(1);
    }
    double[] chances = new Solution().chancesOf(dice, faces);
    for (int i = 0; i < chances.length; i++) {
      System.out.printf(Locale.ROOT, "%d\t%.6e%n", dice + i, chances[i]);
    }
  }
}

// @listing

import java.util.*;

class Main {
  public static void main(String[] args) {
    int dice = args.length > 0 ? Integer.parseInt(args[0]) : 3; // @dice
    int faces = args.length > 1 ? Integer.parseInt(args[1]) : 6; // @faces
    int target = args.length > 2 ? Integer.parseInt(args[2]) : 10; // @target
    long modulus = 1000000007L; // @modulus
    if (dice < 0 || faces < 1) {
      System.err.println("Give 0 or more dice, of 1 or more faces.");
      System.exit(1);
    }
    if (target < 0) {
      System.err.println("Give a target of 0 or more.");
      System.exit(1);
    }
    System.out.println(new Solution().countWaysTo(dice, faces, target, modulus));
  }
}

// @listing

import java.util.*;

class Solution {
  public double[] sumProbability(int[] sides) {
    double allRolls = Arrays.stream(sides).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (allRolls >= Math.pow(2, 63)) {
      throw new ArithmeticException("These dice have more rolls than a 64-bit integer can count.");
    }
    return Arrays.stream(countWays(sides)).mapToDouble(ways -> ways / allRolls).toArray();
  }

  // @listing
}

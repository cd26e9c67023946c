// A number wins if some move leaves a
// number that loses. Fill in the table from
// 0 upwards. For N up to 10,000.
import java.util.*;
import java.util.stream.IntStream;

public class Main {
  // Where n can go in the divisor game.
  // Change this to solve another game.
  static IntStream moves(int n) {
    return IntStream.range(1, n)
      .filter(d -> n % d == 0)
      .map(d -> n - d);
  }

  static List<Boolean> wins =
    new ArrayList<>();

  static boolean canWin(int n) {
    return moves(n)
      .anyMatch(m -> !wins.get(m));
  }

  static void fillTo(int last) {
    while (wins.size() <= last)
      wins.add(canWin(wins.size()));
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      int n = in.nextInt();
      fillTo(n);
      System.out.println(
        wins.get(n) ? "Tom" : "Jerry");
    }
  }
}

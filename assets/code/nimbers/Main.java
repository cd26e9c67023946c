// A pile's nimber is the least number that
// is not the nimber of a pile it can become
// (the mex). Tom wins if the nimbers' XOR
// is not 0. For piles up to 10,000.
import java.util.*;
import java.util.stream.IntStream;

public class Main {
  static IntStream moves(int n) {
    return IntStream.rangeClosed(1, n / 2)
      .filter(d -> n % d == 0)
      .map(d -> n - d);
  }

  static List<Integer> nimber =
    new ArrayList<>();

  static int mex(int n) {
    Set<Integer> seen = new HashSet<>();
    for (int m : moves(n).toArray())
      seen.add(nimber.get(m));
    int least = 0;
    while (seen.contains(least)) least++;
    return least;
  }

  static String winner(Scanner piles) {
    int total = 0;
    while (piles.hasNext()) {
      int pile = piles.nextInt();
      while (nimber.size() <= pile)
        nimber.add(mex(nimber.size()));
      total ^= nimber.get(pile);
    }
    return total != 0 ? "Tom" : "Jerry";
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      var line = new Scanner(in.nextLine());
      if (line.hasNext())
        System.out.println(winner(line));
    }
  }
}

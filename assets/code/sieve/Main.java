// Sieve once, and let upto[n] count the
// primes up to n. The window x+C..x+D has
// no prime if the count stays level in it.
// For B + D up to 1,000,000.
import java.util.Scanner;

public class Main {
  static final int LIMIT = 1_000_000;
  static int[] upto = new int[LIMIT + 1];

  static void sieve() {
    var crossed = new boolean[LIMIT + 1];
    for (int n = 2; n <= LIMIT; n++) {
      upto[n] = upto[n - 1];
      if (crossed[n]) continue;
      upto[n]++;
      for (int m = n; m <= LIMIT; m += n)
        crossed[m] = true;
    }
  }

  static String winner(
      int a, int b, int c, int d) {
    for (int x = a; x <= b; x++)
      if (upto[x + d] == upto[x + c - 1])
        return "Takahashi";
    return "Aoki";
  }

  public static void main(String[] args) {
    sieve();
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      int a = in.nextInt();
      int b = in.nextInt();
      int c = in.nextInt();
      int d = in.nextInt();
      String name = winner(a, b, c, d);
      System.out.println(name);
    }
  }
}

// Takahashi wins if the sums A+C..B+D hold
// D-C+1 composites in a row: a window in
// which Aoki finds no prime.
// For a few hundred sums, up to 10^10.
import java.util.Scanner;

public class Main {
  static boolean isPrime(long n) {
    for (long f = 2; f * f <= n; f++)
      if (n % f == 0) return false;
    return n >= 2;
  }

  static String winner(
      long a, long b, long c, long d) {
    long run = 0;
    for (long n = a + c; n <= b + d; n++) {
      run = isPrime(n) ? 0 : run + 1;
      if (run == d - c + 1)
        return "Takahashi";
    }
    return "Aoki";
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      long a = in.nextLong();
      long b = in.nextLong();
      long c = in.nextLong();
      long d = in.nextLong();
      String name = winner(a, b, c, d);
      System.out.println(name);
    }
  }
}

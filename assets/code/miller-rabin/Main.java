// Test each window from its far end, and
// jump past the first prime that you meet.
// Miller-Rabin with these bases is exact
// for A, B, C and D up to 10^18.
import static java.math.BigInteger.*;
import java.util.Scanner;

public class Main {
  static final int[] BASES =
    {2, 3, 5, 7, 11, 13, 17, 19, 23};

  static long power(
      long x, long e, long n) {
    return valueOf(x)
      .modPow(valueOf(e), valueOf(n))
      .longValue();
  }

  // Modulo a prime, 1 has only the square
  // roots 1 and n-1.
  static boolean passes(long n, int base) {
    long e = n - 1;
    while (e % 2 == 0) e /= 2;
    long x = power(base, e, n);
    if (x == 1) return true;
    for (; e < n - 1; e *= 2) {
      if (x == n - 1) return true;
      x = power(x, 2, n);
    }
    return false;
  }

  static boolean isPrime(long n) {
    for (int p : BASES)
      if (n % p == 0) return n == p;
    for (int p : BASES)
      if (!passes(n, p)) return false;
    return true;
  }

  static String winner(
      long a, long b, long c, long d) {
    for (long x = a; x <= b;) {
      long y = d;
      while (y >= c && !isPrime(x + y)) y--;
      if (y < c) return "Takahashi";
      x += y - c + 1;
    }
    return "Aoki";
  }

  public static void main(String[] args) {
    var in = new Scanner(System.in);
    while (in.hasNext())
      System.out.println(winner(
        in.nextLong(), in.nextLong(),
        in.nextLong(), in.nextLong()));
  }
}

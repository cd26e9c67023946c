// From an even N, subtract 1. An odd N has
// only odd divisors, so every move from it
// leaves an even number, and 1 is stuck.
// For N up to 10^18.
import java.util.Scanner;

public class Main {
  static boolean divisorGame(long n) {
    return n % 2 == 0;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNext()) {
      long n = in.nextLong();
      System.out.println(
        divisorGame(n) ? "Tom" : "Jerry");
    }
  }
}

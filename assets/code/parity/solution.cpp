// From an even N, subtract 1. An odd N has
// only odd divisors, so every move from it
// leaves an even number, and 1 is stuck.
// For N up to 10^18.
#include <iostream>
using namespace std;

bool divisor_game(long long n) {
  return n % 2 == 0;
}

int main() {
  long long n;
  while (cin >> n) {
    bool tom_wins = divisor_game(n);
    cout << (tom_wins ? "Tom" : "Jerry");
    cout << "\n";
  }
}

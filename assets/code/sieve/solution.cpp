// Sieve once, and let upto[n] count the
// primes up to n. The window x+C..x+D has
// no prime if the count stays level in it.
// For B + D up to 1,000,000.
#include <iostream>
using namespace std;

const int LIMIT = 1'000'000;
bool crossed[LIMIT + 1];
int upto[LIMIT + 1];

void sieve() {
  for (int n = 2; n <= LIMIT; n++) {
    upto[n] = upto[n - 1];
    if (crossed[n]) continue;
    upto[n]++;
    for (int m = 2 * n; m <= LIMIT; m += n)
      crossed[m] = true;
  }
}

string winner(int a, int b, int c, int d) {
  for (int x = a; x <= b; x++)
    if (upto[x + d] == upto[x + c - 1])
      return "Takahashi";
  return "Aoki";
}

int main() {
  sieve();
  int a, b, c, d;
  while (cin >> a >> b >> c >> d)
    cout << winner(a, b, c, d) << "\n";
}

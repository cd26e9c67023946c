// Takahashi wins if the sums A+C..B+D hold
// D-C+1 composites in a row: a window in
// which Aoki finds no prime.
// For a few hundred sums, up to 10^10.
#include <iostream>
using namespace std;
using ll = long long;

bool is_prime(ll n) {
  for (ll f = 2; f * f <= n; f++)
    if (n % f == 0) return false;
  return n >= 2;
}

string winner(ll a, ll b, ll c, ll d) {
  ll run = 0;
  for (ll n = a + c; n <= b + d; n++) {
    run = is_prime(n) ? 0 : run + 1;
    if (run == d - c + 1)
      return "Takahashi";
  }
  return "Aoki";
}

int main() {
  ll a, b, c, d;
  while (cin >> a >> b >> c >> d)
    cout << winner(a, b, c, d) << "\n";
}

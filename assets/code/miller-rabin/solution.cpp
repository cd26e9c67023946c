// Test each window from its far end, and
// jump past the first prime that you meet.
// Miller-Rabin with these bases is exact
// for A, B, C and D up to 10^18.
#include <iostream>
using namespace std;
using ll = long long;

const ll BASES[] =
  {2, 3, 5, 7, 11, 13, 17, 19, 23};

ll times(ll x, ll y, ll n) {
  return (__int128_t)x * y % n;
}

ll power(ll x, ll e, ll n) {
  ll result = 1;
  for (; e > 0; e /= 2) {
    if (e % 2) result = times(result, x, n);
    x = times(x, x, n);
  }
  return result;
}

// Modulo a prime, base^(n-1) is 1, and the
// only square roots of 1 are 1 and n-1.
bool passes(ll n, ll base) {
  ll e = n - 1;
  while (e % 2 == 0) e /= 2;
  ll x = power(base, e, n);
  if (x == 1) return true;
  for (; e < n - 1; e *= 2) {
    if (x == n - 1) return true;
    x = times(x, x, n);
  }
  return false;
}

bool is_prime(ll n) {
  for (ll p : BASES)
    if (n % p == 0) return n == p;
  for (ll p : BASES)
    if (!passes(n, p)) return false;
  return true;
}

string winner(ll a, ll b, ll c, ll d) {
  for (ll x = a; x <= b;) {
    ll y = d;
    while (y >= c && !is_prime(x + y)) y--;
    if (y < c) return "Takahashi";
    x += y - c + 1;
  }
  return "Aoki";
}

int main() {
  ll a, b, c, d;
  while (cin >> a >> b >> c >> d)
    cout << winner(a, b, c, d) << "\n";
}

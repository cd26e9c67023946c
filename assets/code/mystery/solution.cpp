// The table for "take prime: N", with N up
// to 100,000. A number wins if some move
// leaves a number that loses. In a misere
// game, a number with no move wins too.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int LIMIT = 100'000;
vector<int> primes;

void sieve() {
  vector<bool> crossed(LIMIT + 1);
  for (int p = 2; p <= LIMIT; p++) {
    if (crossed[p]) continue;
    primes.push_back(p);
    for (int m = p; m <= LIMIT; m += p)
      crossed[m] = true;
  }
}

// Where n can go. The rule is not read from
// the input: write yours here.
vector<int> moves(int n) {
  vector<int> to;
  for (int p : primes) {
    if (p > n) break;
    to.push_back(n - p);
  }
  return to;
}

vector<bool> wins;

bool can_win(int n) {
  for (int m : moves(n))
    if (!wins[m]) return true;
  return false;
}

void fill_to(int last) {
  for (int n = wins.size(); n <= last; n++)
    wins.push_back(can_win(n));
}

int main() {
  sieve();
  string rule;
  int n;
  while (getline(cin, rule, ':') >> n) {
    fill_to(n);
    cout << (wins[n] ? "Tom\n" : "Jerry\n");
  }
}

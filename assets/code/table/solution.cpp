// A number wins if some move leaves a
// number that loses. Fill in the table from
// 0 upwards. For N up to 10,000.
#include <iostream>
#include <vector>
using namespace std;

// Where n can go in the divisor game.
// Change this to solve another game.
vector<int> moves(int n) {
  vector<int> to;
  for (int d = 1; d < n; d++)
    if (n % d == 0) to.push_back(n - d);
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
  int n;
  while (cin >> n) {
    fill_to(n);
    cout << (wins[n] ? "Tom\n" : "Jerry\n");
  }
}

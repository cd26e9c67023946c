// A pile's nimber is the least number that
// is not the nimber of a pile it can become
// (the mex). Tom wins if the nimbers' XOR
// is not 0. For piles up to 10,000.
#include <iostream>
#include <set>
#include <sstream>
#include <vector>
using namespace std;

vector<int> moves(int n) {
  vector<int> to;
  for (int d = 1; d <= n / 2; d++)
    if (n % d == 0) to.push_back(n - d);
  return to;
}

vector<int> nimber;

int mex(int n) {
  set<int> seen;
  for (int m : moves(n))
    seen.insert(nimber[m]);
  int least = 0;
  while (seen.count(least)) least++;
  return least;
}

void fill_to(int last) {
  while ((int)nimber.size() <= last)
    nimber.push_back(mex(nimber.size()));
}

int main() {
  string line;
  while (getline(cin >> ws, line)) {
    istringstream piles(line);
    int pile, total = 0;
    while (piles >> pile) {
      fill_to(pile);
      total ^= nimber[pile];
    }
    cout << (total ? "Tom" : "Jerry");
    cout << "\n";
  }
}

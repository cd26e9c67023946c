# A number wins if some move leaves a
# number that loses. Fill in the table from
# 0 upwards. For N up to 10,000.
import sys


# Where n can go in the divisor game.
# Change this to solve another game.
def moves(n):
    for d in range(1, n):
        if n % d == 0:
            yield n - d


wins = []


def can_win(n):
    for m in moves(n):
        if not wins[m]:
            return True
    return False


def fill_to(last):
    for n in range(len(wins), last + 1):
        wins.append(can_win(n))


for word in sys.stdin.read().split():
    n = int(word)
    fill_to(n)
    print("Tom" if wins[n] else "Jerry")

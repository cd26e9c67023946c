# The table for "take prime: N", with N up
# to 100,000. A number wins if some move
# leaves a number that loses. In a misere
# game, a number with no move wins too.
import sys

LIMIT = 100_000
primes = []
crossed = [False] * (LIMIT + 1)
for p in range(2, LIMIT + 1):
    if not crossed[p]:
        primes.append(p)
        for m in range(p, LIMIT + 1, p):
            crossed[m] = True


# Where n can go. The rule is not read from
# the input: write yours here.
def moves(n):
    for p in primes:
        if p > n:
            break
        yield n - p


wins = []


def can_win(n):
    for m in moves(n):
        if not wins[m]:
            return True
    return False


def fill_to(last):
    for n in range(len(wins), last + 1):
        wins.append(can_win(n))


for line in sys.stdin:
    if line.strip():
        n = int(line.split(":")[1])
        fill_to(n)
        print("Tom" if wins[n] else "Jerry")

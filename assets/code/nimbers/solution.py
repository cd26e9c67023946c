# A pile's nimber is the least number that
# is not the nimber of a pile it can become
# (the mex). Tom wins if the nimbers' XOR
# is not 0. For piles up to 10,000.
import sys


def moves(n):
    for d in range(1, n // 2 + 1):
        if n % d == 0:
            yield n - d


nimber = []


def mex(n):
    seen = {nimber[m] for m in moves(n)}
    least = 0
    while least in seen:
        least += 1
    return least


def winner(piles):
    total = 0
    for pile in piles:
        while len(nimber) <= pile:
            nimber.append(mex(len(nimber)))
        total ^= nimber[pile]
    return "Tom" if total != 0 else "Jerry"


for line in sys.stdin:
    piles = [int(n) for n in line.split()]
    if piles:
        print(winner(piles))

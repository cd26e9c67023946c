# Sieve once, and let upto[n] count the
# primes up to n. The window x+C..x+D has
# no prime if the count stays level in it.
# For B + D up to 1,000,000.
import sys

LIMIT = 1_000_000
crossed = [False] * (LIMIT + 1)
upto = [0] * (LIMIT + 1)
for n in range(2, LIMIT + 1):
    upto[n] = upto[n - 1]
    if not crossed[n]:
        upto[n] += 1
        for m in range(2 * n, LIMIT + 1, n):
            crossed[m] = True


def winner(a, b, c, d):
    for x in range(a, b + 1):
        if upto[x + d] == upto[x + c - 1]:
            return "Takahashi"
    return "Aoki"


for line in sys.stdin:
    if line.strip():
        a, b, c, d = map(int, line.split())
        print(winner(a, b, c, d))

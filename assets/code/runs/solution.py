# Takahashi wins if the sums A+C..B+D hold
# D-C+1 composites in a row: a window in
# which Aoki finds no prime.
# For a few hundred sums, up to 10^10.
import sys
from math import isqrt


def is_prime(n):
    for f in range(2, isqrt(n) + 1):
        if n % f == 0:
            return False
    return n >= 2


def winner(a, b, c, d):
    run = 0
    for n in range(a + c, b + d + 1):
        run = 0 if is_prime(n) else run + 1
        if run == d - c + 1:
            return "Takahashi"
    return "Aoki"


for line in sys.stdin:
    if line.strip():
        a, b, c, d = map(int, line.split())
        print(winner(a, b, c, d))

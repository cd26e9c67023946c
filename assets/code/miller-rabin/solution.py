# Test each window from its far end, and
# jump past the first prime that you meet.
# Miller-Rabin with these bases is exact
# for A, B, C and D up to 10^18.
import sys

BASES = [2, 3, 5, 7, 11, 13, 17, 19, 23]


# Modulo a prime, base^(n-1) is 1, and the
# only square roots of 1 are 1 and n-1.
def passes(n, base):
    e = n - 1
    while e % 2 == 0:
        e //= 2
    x = pow(base, e, n)
    if x == 1:
        return True
    while e < n - 1:
        if x == n - 1:
            return True
        x = x * x % n
        e *= 2
    return False


def is_prime(n):
    for p in BASES:
        if n % p == 0:
            return n == p
    return all(passes(n, p) for p in BASES)


def winner(a, b, c, d):
    x = a
    while x <= b:
        y = d
        while not is_prime(x + y):
            if y == c:
                return "Takahashi"
            y -= 1
        x += y - c + 1
    return "Aoki"


for line in sys.stdin:
    if line.strip():
        a, b, c, d = map(int, line.split())
        print(winner(a, b, c, d))

# From an even N, subtract 1. An odd N has
# only odd divisors, so every move from it
# leaves an even number, and 1 is stuck.
# For N up to 10^18.
import sys


def divisor_game(n):
    return n % 2 == 0


for word in sys.stdin.read().split():
    tom_wins = divisor_game(int(word))
    print("Tom" if tom_wins else "Jerry")

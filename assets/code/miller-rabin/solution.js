// Test each window from its far end, and
// jump past the first prime that you meet.
// Miller-Rabin with these bases is exact
// for A, B, C and D up to 10^18.
const fs = require("fs");

const BASES =
  [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n];

function power(x, e, n) {
  let result = 1n;
  for (; e > 0n; e /= 2n) {
    if (e % 2n) result = (result * x) % n;
    x = (x * x) % n;
  }
  return result;
}

// Modulo a prime, base^(n-1) is 1, and the
// only square roots of 1 are 1 and n-1.
function passes(n, base) {
  let e = n - 1n;
  while (e % 2n === 0n) e /= 2n;
  let x = power(base, e, n);
  if (x === 1n) return true;
  for (; e < n - 1n; e *= 2n) {
    if (x === n - 1n) return true;
    x = (x * x) % n;
  }
  return false;
}

function isPrime(n) {
  for (const p of BASES)
    if (n % p === 0n) return n === p;
  return BASES.every((p) => passes(n, p));
}

function winner(a, b, c, d) {
  for (let x = a; x <= b; ) {
    let y = d;
    while (y >= c && !isPrime(x + y)) y--;
    if (y < c) return "Takahashi";
    x += y - c + 1n;
  }
  return "Aoki";
}

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  const words = line.match(/\d+/g);
  if (!words) continue;
  const [a, b, c, d] = words.map(BigInt);
  console.log(winner(a, b, c, d));
}

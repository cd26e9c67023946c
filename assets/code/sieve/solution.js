// Sieve once, and let upto[n] count the
// primes up to n. The window x+C..x+D has
// no prime if the count stays level in it.
// For B + D up to 1,000,000.
const fs = require("fs");

const LIMIT = 1_000_000;
const crossed = new Uint8Array(LIMIT + 1);
const upto = new Int32Array(LIMIT + 1);
for (let n = 2; n <= LIMIT; n++) {
  upto[n] = upto[n - 1];
  if (crossed[n]) continue;
  upto[n]++;
  for (let m = 2 * n; m <= LIMIT; m += n)
    crossed[m] = 1;
}

function winner(a, b, c, d) {
  for (let x = a; x <= b; x++)
    if (upto[x + d] === upto[x + c - 1])
      return "Takahashi";
  return "Aoki";
}

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  const words = line.match(/\d+/g);
  if (!words) continue;
  const [a, b, c, d] = words.map(Number);
  console.log(winner(a, b, c, d));
}

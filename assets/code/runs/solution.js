// Takahashi wins if the sums A+C..B+D hold
// D-C+1 composites in a row: a window in
// which Aoki finds no prime.
// For a few hundred sums, up to 10^10.
const fs = require("fs");

function isPrime(n) {
  for (let f = 2; f * f <= n; f++)
    if (n % f === 0) return false;
  return n >= 2;
}

function winner(a, b, c, d) {
  let run = 0;
  for (let n = a + c; n <= b + d; n++) {
    run = isPrime(n) ? 0 : run + 1;
    if (run === d - c + 1)
      return "Takahashi";
  }
  return "Aoki";
}

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  const words = line.match(/\d+/g);
  if (!words) continue;
  const [a, b, c, d] = words.map(Number);
  console.log(winner(a, b, c, d));
}

// The table for "take prime: N", with N up
// to 100,000. A number wins if some move
// leaves a number that loses. In a misere
// game, a number with no move wins too.
const fs = require("fs");

const LIMIT = 100_000;
const primes = [];
const crossed = new Uint8Array(LIMIT + 1);
for (let p = 2; p <= LIMIT; p++) {
  if (crossed[p]) continue;
  primes.push(p);
  for (let m = p; m <= LIMIT; m += p)
    crossed[m] = 1;
}

// Where n can go. The rule is not read from
// the input: write yours here.
function* moves(n) {
  for (const p of primes) {
    if (p > n) break;
    yield n - p;
  }
}

const wins = [];

function canWin(n) {
  for (const m of moves(n))
    if (!wins[m]) return true;
  return false;
}

function fillTo(last) {
  for (let n = wins.length; n <= last; n++)
    wins.push(canWin(n));
}

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  if (!line.trim()) continue;
  const n = Number(line.split(":")[1]);
  fillTo(n);
  console.log(wins[n] ? "Tom" : "Jerry");
}

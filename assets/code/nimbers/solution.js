// A pile's nimber is the least number that
// is not the nimber of a pile it can become
// (the mex). Tom wins if the nimbers' XOR
// is not 0. For piles up to 10,000.
const fs = require("fs");

function* moves(n) {
  for (let d = 1; d <= n / 2; d++)
    if (n % d === 0) yield n - d;
}

const nimber = [];

function mex(n) {
  const seen = new Set();
  for (const m of moves(n))
    seen.add(nimber[m]);
  let least = 0;
  while (seen.has(least)) least++;
  return least;
}

function winner(piles) {
  let total = 0;
  for (const pile of piles) {
    while (nimber.length <= pile)
      nimber.push(mex(nimber.length));
    total ^= nimber[pile];
  }
  return total !== 0 ? "Tom" : "Jerry";
}

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  const words = line.match(/\d+/g);
  if (!words) continue;
  console.log(winner(words.map(Number)));
}

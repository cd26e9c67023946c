// From an even N, subtract 1. An odd N has
// only odd divisors, so every move from it
// leaves an even number, and 1 is stuck.
// For N up to 10^18.
const fs = require("fs");

// n is a BigInt: a Number above 2^53 would
// be rounded to an even one.
const divisorGame = (n) => n % 2n === 0n;

const input = fs.readFileSync(0, "utf8");
for (const line of input.split("\n")) {
  if (!line.trim()) continue;
  const tomWins = divisorGame(BigInt(line));
  console.log(tomWins ? "Tom" : "Jerry");
}

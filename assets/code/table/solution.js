// A number wins if some move leaves a
// number that loses. Fill in the table from
// 0 upwards. For N up to 10,000.
const fs = require("fs");

// Where n can go in the divisor game.
// Change this to solve another game.
function* moves(n) {
  for (let d = 1; d < n; d++)
    if (n % d === 0) yield n - d;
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
  const n = Number(line);
  fillTo(n);
  console.log(wins[n] ? "Tom" : "Jerry");
}

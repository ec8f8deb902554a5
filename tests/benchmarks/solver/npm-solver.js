// Times the npm package nonogram-solver on the puzzle that measuring.py sends to stdin.
// It stops at the first solution, so it does less than the others, and it knows only one ink.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(createRequire(import.meta.url).resolve("nonogram-solver"));
// Its command's default. Left unset, it nests guesses without limit and settles fewer puzzles.
require("commander").recursionDepth = 0;
require("./util").spinner.spin = () => {};
const Puzzle = require("./Puzzle");
const Strategy = require("./Strategy");
const solvers = require("./allSolvers");

function verdictOf({ rows, columns, palette }) {
  if (palette.length > 1) return "undecided";
  const lengths = (clues) => clues.map((clue) => clue.map(([length]) => length));
  try {
    const puzzle = new Puzzle({ rows: lengths(rows), columns: lengths(columns) });
    new Strategy(solvers).solve(puzzle);
    return puzzle.isSolved ? "solved" : "undecided";
  } catch (error) {
    // It reports a contradiction by throwing, but a RangeError means that it ran out of room.
    return error instanceof RangeError ? "undecided" : "none";
  }
}

const data = JSON.parse(readFileSync(0, "utf8"));
const began = process.cpuUsage();
const verdict = verdictOf(data);
const { user, system } = process.cpuUsage(began);
console.log(JSON.stringify({ verdict, seconds: (user + system) / 1e6 }));

import assert from "node:assert/strict";
import { test } from "node:test";
import { marksOfPicture } from "../../web/src/game/marks.js";
import { puzzleOfPicture } from "../../web/src/game/puzzle.js";
import { Session } from "../../web/src/game/session.js";
import { mergeGames } from "../../web/src/storage/game-merging.js";
import { games } from "../../web/src/storage/games.js";
import { readVectors } from "./vectors.js";

const PICTURE = [[1, 1]];
const PUZZLE = puzzleOfPicture(PICTURE);
const SOLUTION = marksOfPicture(PUZZLE, PICTURE);

function win(session, seconds, isHelped = false) {
  if (isHelped) session.noteHelp();
  session.seconds.value = seconds;
  session.commit(new Map(SOLUTION.entries()));
  return session.game;
}

test("the best time and the best kind of win outlast later games", () => {
  const session = new Session(PUZZLE);
  assert.deepEqual(win(session, 9, true).honours, { best: 9, wonAs: "aided", help: "used" });
  session.clear();
  assert.deepEqual(win(session, 20).honours, { best: 9, wonAs: "unaided", help: "none" });
  session.noteHelp();
  assert.equal(session.game.honours.help, "none");
  session.clear();
  assert.deepEqual(win(session, 5, true).honours, { best: 5, wonAs: "unaided", help: "used" });
});

test("a copied solution sets no record, and is help towards the win after it", () => {
  const session = new Session(PUZZLE);
  session.seconds.value = 1;
  session.adopt(SOLUTION);
  session.clear();
  assert.deepEqual(win(session, 8).honours, { best: 8, wonAs: "aided", help: "used" });
});

test("two copies share their honours", () => {
  const copies = [win(new Session(PUZZLE), 5, true), win(new Session(PUZZLE), 9)];
  const [{ honours }] = mergeGames(...copies.map((game, updated) => ({ ...game, updated })));
  assert.deepEqual([honours.best, honours.wonAs], [5, "unaided"]);
});

test("a game begun before help was recorded claims nothing about it", () => {
  const game = games.decode(readVectors("daily").days[0].game);
  const session = new Session(game.puzzle, { slot: { game, save() {} } });
  session.commit(new Map([[1, SOLUTION[0]]]));
  assert.equal(session.game.honours.help, "unknown");
});

// The English catalogue. Its shape is the type that every other language must fill.

import { app } from "./app.js";
import { board } from "./board.js";
import { enter } from "./enter.js";
import { failures } from "./failures.js";
import { home } from "./home.js";
import { lab } from "./lab.js";
import { learn } from "./learn.js";
import { open } from "./open.js";
import { play } from "./play.js";
import { print } from "./print.js";
import { share } from "./share.js";
import { studio } from "./studio.js";
import { tutor } from "./tutor.js";

export const en = {
  language: /** @type {"en" | "ja"} */ ("en"),
  app,
  board,
  enter,
  failures,
  home,
  lab,
  learn,
  open,
  play,
  print,
  share,
  studio,
  tutor,
};

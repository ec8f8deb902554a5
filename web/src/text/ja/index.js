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

/** @type {typeof import("../en/index.js").en} */
export const ja = {
  language: "ja",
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

// The logo and the covers' numbers, drawn in cells like everything else in the game.

import { text } from "../../text/text.js";

/** Five rows each. @type {Record<string, string>} */
const GLYPHS = {
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# ..# .#. .#.",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  A: ".##. #..# #### #..# #..#",
  G: ".### #... #.## #..# .###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".##. #..# #..# #..# .##.",
  R: "###. #..# ###. #.#. #..#",
};

/**
 * The path of the cells that hold a sign.
 * @param {string[]} rows
 * @param {string} sign
 */
export const pathOf = (rows, sign) =>
  rows
    .flatMap((row, y) => [...row].map((cell, x) => (cell === sign ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");

/** It is a picture: the caller says the same in words. @param {{children: string | number}} props */
export function Lettering({ children }) {
  const glyphs = [...String(children)].map((sign) => GLYPHS[sign].split(" "));
  const rows = glyphs[0].map((_, y) => glyphs.map((glyph) => glyph[y]).join("."));
  return (
    <svg class="lettering" viewBox={`0 0 ${rows[0].length} 5`} aria-hidden="true">
      <path d={pathOf(rows, "#")} />
    </svg>
  );
}

export function Logo() {
  return (
    <span class="logo">
      <Lettering>NONO</Lettering>
      <Lettering>GRAM</Lettering>
      <span class="visually-hidden">{text.value.app.name}</span>
    </span>
  );
}

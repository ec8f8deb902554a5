import { useLayoutEffect, useRef } from "preact/hooks";
import { EMPTY, inkOf } from "../game/cell.js";
import { heightOf, widthOf } from "../game/puzzle.js";
import "./board.css";
import { channelsOf, isPlainBlack } from "./colours.js";

/** @import { Marks } from "../game/cell.js" */
/** @import { Puzzle } from "../game/puzzle.js" */

const SOFT_BLACK = "#22252e";

/**
 * The painted cells, a pixel each, scaled to fit whatever size the style sheet gives.
 * @param {{puzzle: Puzzle, marks: Marks}} props
 */
export function Thumbnail({ puzzle, marks }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  useLayoutEffect(() => {
    const { palette } = puzzle;
    const inks = (isPlainBlack(palette) ? [SOFT_BLACK] : palette.map((ink) => ink.colour)).map(
      channelsOf,
    );
    const image = new ImageData(width, height);
    marks.forEach((mark, index) => {
      if (inkOf(mark) !== EMPTY) image.data.set([...(inks[inkOf(mark) - 1] ?? []), 255], 4 * index);
    });
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [puzzle, marks, width, height]);
  return <canvas ref={canvas} class="thumbnail" width={width} height={height} />;
}

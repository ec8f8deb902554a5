import { useLayoutEffect, useRef } from "preact/hooks";
import { inkOf } from "../game/cell.js";
import { heightOf, widthOf } from "../game/puzzle.js";
import "./board.css";
import { isPlainBlack, paperFor } from "./colours.js";
import { inInks, pixelsOf } from "./paint/pixels.js";

/** @import { Marks } from "../game/cell.js" */
/** @import { Puzzle } from "../game/puzzle.js" */

const SOFT_BLACK = "#26254a";

/**
 * The painted cells, a pixel each, scaled to fit whatever size the style sheet gives.
 * @param {{puzzle: Puzzle, marks: Marks}} props
 */
export function Thumbnail({ puzzle, marks }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  useLayoutEffect(() => {
    const { palette } = puzzle;
    const colours = isPlainBlack(palette) ? [SOFT_BLACK] : palette.map((ink) => ink.colour);
    const shade = inInks(colours, (row, column) => inkOf(marks[row * width + column]));
    canvas.current?.getContext("2d")?.putImageData(pixelsOf(width, height, shade), 0, 0);
  }, [puzzle, marks, width, height]);
  const style = { background: paperFor(puzzle.palette) ?? "" };
  return <canvas ref={canvas} class="thumbnail" width={width} height={height} style={style} />;
}

import { heightOf, widthOf } from "../../game/puzzle.js";
import { text } from "../../text/text.js";

/** @import { Layout, Part } from "./layout.js" */

/**
 * The page that shows a drawing, or the pages that make it up when joined.
 * @param {object} props
 * @param {import("../../game/puzzle.js").Puzzle} props.puzzle
 * @param {Layout} props.layout
 * @param {string | null} props.image The drawing's address, once it has been drawn.
 * @param {string} props.heading
 * @param {string} props.note
 */
export function GridPages({ puzzle, layout, image, heading, note }) {
  const t = text.value;
  const { drawing, cell, parts } = layout;
  const size = t.app.size(widthOf(puzzle), heightOf(puzzle));
  const credits = [puzzle.author && t.play.by(puzzle.author), puzzle.copyright].filter(Boolean);
  const isSplit = parts.flat().length > 1;
  return parts.flatMap((row, down) =>
    row.map(({ x, y, width, height }, across) => (
      <section key={`${x} ${y}`} class="print-page" data-landscape={layout.isLandscape}>
        <div class="print-heading">
          <h2>{heading}</h2>
          {(isSplit || puzzle.title) && (
            <p>{isSplit ? t.print.part(down + 1, parts.length, across + 1, row.length) : size}</p>
          )}
        </div>
        <svg
          viewBox={`${x} ${y} ${width} ${height}`}
          style={{ "--width": cell * width, "--height": cell * height }}
          role="img"
          aria-label={t.print.grid(size)}
        >
          {image && <image href={image} {...drawing} />}
        </svg>
        <div class="print-footer">
          <p>{note}</p>
          <p>{credits.join(" · ")}</p>
        </div>
      </section>
    )),
  );
}

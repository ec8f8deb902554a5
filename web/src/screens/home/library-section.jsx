import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/thumbnail.jsx";
import { marksOfPicture } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { goToPuzzle } from "../../sharing/navigation.js";
import { text } from "../../text/text.js";
import { Choice } from "../../widgets/choice.jsx";
import { nameOf, sizeOf, statusOf } from "./labels.js";
import "./library.css";
import { isUnfinished, percentPainted } from "./shelf.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { ShelvedEntry } from "./shelf.js" */

/** Each size with the most cells that it takes. The library comes in order of area. */
const SIZES = /** @type {const} */ ([
  ["small", 10 * 10],
  ["medium", 15 * 15],
  ["large", 20 * 25],
  ["huge", Infinity],
]);
const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

// These outlive the screen, so that coming back from a puzzle finds them as they were.
const sizeShown = signal("all");
const gradeShown = signal("all");

/** @param {{library: ShelvedEntry[]}} props */
export function LibrarySection({ library }) {
  const { app, home } = text.value;
  const t = home.library;
  const wanted = library.filter(({ difficulty }) => ["all", difficulty].includes(gradeShown.value));
  const groups = SIZES.filter(([size]) => ["all", size].includes(sizeShown.value))
    .map(([size]) => ({ size, entries: wanted.filter(({ puzzle }) => groupOf(puzzle) === size) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <section class="stack">
      <div class="home-heading">
        <h2>{t.heading}</h2>
        <div class="row library-filters">
          <Filter
            label={home.size}
            shown={sizeShown}
            names={SIZES.map(([size]) => [size, t.sizes[size]])}
          />
          <Filter
            label={home.difficulty}
            shown={gradeShown}
            names={GRADES.map((grade) => [grade, app.difficulty[grade]])}
          />
        </div>
      </div>
      {groups.length === 0 && <p class="muted">{t.noMatch}</p>}
      {groups.map(({ size, entries }) => (
        <div key={size} class="library-group">
          <h3>
            {t.sizes[size]}{" "}
            <span class="muted">
              {t.solved(entries.filter(({ game }) => game?.solved).length, entries.length)}
            </span>
          </h3>
          <ul class="library-tiles">
            {entries.map((entry) => (
              <Tile key={entry.key} entry={entry} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

/** @param {Puzzle} puzzle */
const groupOf = (puzzle) =>
  SIZES.find(([, most]) => widthOf(puzzle) * heightOf(puzzle) <= most)?.[0];

/**
 * @param {object} props
 * @param {string} props.label
 * @param {import("@preact/signals").Signal<string>} props.shown
 * @param {[value: string, name: string][]} props.names
 */
function Filter({ label, shown, names }) {
  return (
    <Choice
      label={label}
      options={[["all", text.value.home.library.all], ...names]}
      value={shown.value}
      onChange={(value) => {
        shown.value = value;
      }}
    />
  );
}

/** @param {{entry: ShelvedEntry}} props */
function Tile({ entry }) {
  const { app, home } = text.value;
  const { puzzle, picture, difficulty, game } = entry;
  const started = game && isUnfinished(game) ? game : null;
  const marks = useMemo(
    () => (game?.solved ? marksOfPicture(puzzle, picture) : started?.history.marks),
    [entry],
  );
  const inks = puzzle.palette.length > 1 ? puzzle.palette : [];
  const unseen = [inks.length > 0 && home.library.inks(inks.length), game && statusOf(game)];
  return (
    <li>
      <button type="button" class="library-tile" onClick={() => goToPuzzle("play", puzzle)}>
        <span class={marks ? "library-art home-paper" : "library-art"}>
          {marks ? <Thumbnail puzzle={puzzle} marks={marks} /> : <BlankGrid puzzle={puzzle} />}
          {started && (
            <span class="library-progress" style={{ width: `${percentPainted(started)}%` }} />
          )}
        </span>
        <span class="library-name">
          <span>{nameOf(entry)}</span>
          {!game?.solved &&
            inks.map(({ colour }) => <i key={colour} style={{ background: colour }} />)}
        </span>
        <small>
          <span>{sizeOf(puzzle)}</span>{" "}
          <span data-grade={difficulty}>{app.difficulty[difficulty]}</span>
        </small>
        <span class="visually-hidden">{unseen.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}

/**
 * The puzzle's shape, and nothing of its picture.
 * @param {{puzzle: Puzzle}} props
 */
function BlankGrid({ puzzle: { rows, columns } }) {
  const [width, height] = [columns.length, rows.length];
  const across = rows.map((_, y) => `M0 ${y}H${width}`);
  const down = columns.map((_, x) => `M${x} 0V${height}`);
  const fifths = [across, down].flatMap((rules) => rules.filter((_, at) => at % 5 === 0));
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path
        d={[...across, ...down].join("")}
        opacity={Math.min(0.5, 6 / Math.max(width, height))}
      />
      <path d={fifths.join("")} />
    </svg>
  );
}

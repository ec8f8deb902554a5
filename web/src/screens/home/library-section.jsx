import { signal } from "@preact/signals";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { text } from "../../text/text.js";
import { Choice } from "../../widgets/choice.jsx";
import "./library.css";
import { Tile } from "./tile.jsx";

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

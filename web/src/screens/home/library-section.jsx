import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { marksOfPicture } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { goToPuzzle } from "../../sharing/routes.js";
import { text } from "../../text/text.js";
import { Choice } from "../../widgets/choice.jsx";
import { isStarted, nameOf, progressOf, sizeOf, statusOf } from "./shelf.js";
import { Cover, Paper } from "./thumbnails.jsx";
import "./library.css";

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

/** The tile by which the player left. The library is long, so coming back returns to it. */
let lastOpened = "";

/** @param {{entry: import("./shelf.js").ShelvedEntry}} props */
function Tile({ entry }) {
  const { app, home } = text.value;
  const { key, number, puzzle, picture, difficulty, game } = entry;
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const started = game && isStarted(game) ? game : null;
  const art = useMemo(() => {
    const marks = game?.solved ? marksOfPicture(puzzle, picture) : started?.history.marks;
    return marks ? (
      <Paper puzzle={puzzle} marks={marks} />
    ) : (
      <Cover puzzle={puzzle} seed={number} />
    );
  }, [game?.updated]);

  useEffect(() => {
    if (lastOpened !== key) return;
    lastOpened = "";
    button.current?.focus();
  }, []);

  function open() {
    lastOpened = key;
    goToPuzzle("play", puzzle);
  }

  const inkCount = puzzle.palette.length;
  const unseen = [inkCount > 1 && home.library.inks(inkCount), game && statusOf(game)];
  return (
    <li>
      <button ref={button} type="button" class="library-tile" onClick={open}>
        <span class="library-art">
          {art}
          {started && (
            <span class="library-progress" style={{ width: `${progressOf(started)}%` }} />
          )}
        </span>
        <span>{nameOf(entry)}</span>
        <small>
          <span>{sizeOf(puzzle)}</span>{" "}
          <span data-grade={difficulty}>{app.difficulty[difficulty]}</span>
        </small>
        <span class="visually-hidden">{unseen.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}

import { useEffect, useMemo, useRef } from "preact/hooks";
import { marksOfPicture } from "../../game/marks.js";
import { goToPuzzle } from "../../sharing/routes.js";
import { text } from "../../text/text.js";
import { Cover } from "./cover.jsx";
import { Paper } from "./paper.jsx";
import { isStarted, nameOf, progressOf, sizeOf, statusOf } from "./shelf.js";

/** The tile by which the player left. The library is long, so coming back returns to it. */
let lastOpened = "";

/** @param {{entry: import("./shelf.js").ShelvedEntry}} props */
export function Tile({ entry }) {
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

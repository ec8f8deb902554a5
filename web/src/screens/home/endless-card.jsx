// A puzzle to order: a library picture not yet opened if there is one, or else a generated one.

import { signal } from "@preact/signals";
import { Dices, LoaderCircle } from "lucide";
import { puzzleKey } from "../../game/puzzle.js";
import { call } from "../../solver/client.js";
import { loadPuzzle } from "../../storage/library.js";
import { unplayedListings } from "../../storage/next-picture.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { waitingText } from "../../widgets/use-job.js";
import { useOpener } from "../../widgets/use-opener.js";

/** @import { Options } from "../../solver/extras.js" */
/** @import { Difficulty } from "../../solver/protocol" */
/** @import { Shelf } from "./shelf.js" */

const SIDES = [5, 10, 15, 20, 25, 30];
const LEAST_EXPERT_SIDE = 10;
/** At finding a puzzle that has not been played before. */
const MOST_TRIES = 10;

// These outlive the screen, so that the next puzzle of the same kind is one click away.
const side = signal(10);
const difficulty = signal(/** @type {Difficulty} */ ("easy"));

/** @param {{shelf: Shelf}} props */
export function EndlessCard({ shelf }) {
  const { app, home } = text.value;
  const opener = useOpener();

  /** @param {string} value */
  function chooseSide(value) {
    side.value = Number(value);
    if (!isOffered(difficulty.value)) difficulty.value = "hard";
  }

  return (
    <section class="card home-offer">
      <Icon shape={Dices} class="home-badge" />
      <div class="home-offer-words">
        <h2>{home.random.heading}</h2>
        <p class="muted">
          {opener.downloading || (opener.isBusy ? waitingText(home.making) : home.random.promise)}
        </p>
        <p role="status" class="visually-hidden">
          {opener.isBusy && home.making}
        </p>
      </div>
      <div class="home-order">
        <select
          aria-label={home.size}
          value={side.value}
          onChange={(event) => chooseSide(event.currentTarget.value)}
        >
          {SIDES.map((each) => (
            <option key={each} value={each}>
              {app.size(each, each)}
            </option>
          ))}
        </select>
        <select
          aria-label={home.difficulty}
          value={difficulty.value}
          onChange={(event) => {
            difficulty.value = /** @type {Difficulty} */ (event.currentTarget.value);
          }}
        >
          {Object.entries(app.difficulty).map(([grade, name]) => (
            <option key={grade} value={grade} disabled={!isOffered(grade)}>
              {name}
            </option>
          ))}
        </select>
        <StartButton
          label={home.random.make}
          onStart={() => opener.open((options) => findPuzzle(shelf, options))}
          onCancel={opener.isBusy ? opener.cancel : null}
        />
      </div>
    </section>
  );
}

/** @param {string} grade */
const isOffered = (grade) => grade !== "expert" || side.value >= LEAST_EXPERT_SIDE;

/**
 * Turns into Cancel while its puzzle is being made, so that the focus stays where it is.
 * @param {{label: string, onStart: () => void, onCancel: (() => void) | null}} props
 */
function StartButton({ label, onStart, onCancel }) {
  const { cancel } = text.value.app;
  if (!onCancel) return <Button label={label} once onClick={onStart} />;
  return <Button label={cancel} icon={LoaderCircle} class="home-busy" once onClick={onCancel} />;
}

/** @param {Shelf} shelf @param {Options} options */
async function findPuzzle({ index, saved, gameOf }, options) {
  const order = { side: side.value, difficulty: difficulty.value };
  const unplayed = unplayedListings(index, saved, order);
  if (unplayed.length > 0) return loadPuzzle(unplayed[randomSeed() % unplayed.length].key, options);
  const { app, home } = text.value;
  const request = { width: order.side, height: order.side, difficulty: order.difficulty };
  for (let tries = 1; ; tries++) {
    const { puzzle } = await call("generate", { ...request, seed: randomSeed() }, options);
    if (!gameOf.has(puzzleKey(puzzle)) || tries === MOST_TRIES)
      return { ...puzzle, title: home.random.title(app.difficulty[order.difficulty]) };
  }
}

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

// The two cards whose puzzles are generated: today's, and one to order.

import { signal } from "@preact/signals";
import { CalendarDays, Check, Dices, LoaderCircle } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { puzzleKey } from "../../game/puzzle.js";
import { goToPuzzle } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { dailies, dailyRequest } from "../../storage/daily.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { warn } from "../../widgets/notices.jsx";
import { waitingText } from "../../widgets/use-job.js";
import { isStarted, statusOf } from "./shelf.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Difficulty, GenerateRequest } from "../../solver/protocol" */
/** @import { Shelf } from "./shelf.js" */

const SIDES = [5, 10, 15, 20, 25, 30];
const LEAST_EXPERT_SIDE = 10;

// These outlive the screen, so that the next puzzle of the same kind is one click away.
const side = signal(10);
const difficulty = signal(/** @type {Difficulty} */ ("easy"));

/** @param {{shelf: Shelf}} props */
export function FreshCards({ shelf }) {
  const generator = useGenerator();
  return (
    <div class="home-fresh">
      <DailyCard shelf={shelf} generator={generator} />
      <RandomCard generator={generator} />
      <p role="status" class="visually-hidden">
        {generator.making && text.value.home.making}
      </p>
    </div>
  );
}

/** @param {{shelf: Shelf, generator: Generator}} props */
function DailyCard({ shelf, generator }) {
  const { app, home } = text.value;
  const today = new Date();
  const request = dailyRequest(today);
  const game = shelf.dailyGame(request.seed);

  function open() {
    if (game) return goToPuzzle("play", game.puzzle);
    const title = home.daily.title(today);
    /** @param {Puzzle} puzzle */
    const onMade = (puzzle) => dailies.save(`${request.seed}`, { key: puzzleKey(puzzle) });
    return generator.start({ kind: "daily", request, title, onMade });
  }

  const facts = [app.size(request.width, request.height), app.difficulty[request.difficulty]];
  return (
    <section class="card home-offer">
      <Icon shape={game?.solved ? Check : CalendarDays} class="home-badge" />
      <div>
        <h2>{home.daily.heading}</h2>
        <p class="muted">
          {generator.making === "daily"
            ? waitingText(home.making)
            : [game ? statusOf(game) : home.daily.day(today), ...facts].join(" · ")}
        </p>
      </div>
      <StartButton
        label={game && isStarted(game) ? home.daily.resume : home.daily.play}
        onStart={open}
        onCancel={generator.making === "daily" ? generator.cancel : null}
      />
    </section>
  );
}

/** @param {{generator: Generator}} props */
function RandomCard({ generator }) {
  const { app, home } = text.value;

  function start() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { width: side.value, height: side.value, difficulty: difficulty.value, seed };
    const title = home.random.title(app.difficulty[difficulty.value]);
    generator.start({ kind: "random", request, title });
  }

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
          {generator.making === "random" ? waitingText(home.making) : home.random.promise}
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
          onStart={start}
          onCancel={generator.making === "random" ? generator.cancel : null}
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

/**
 * @typedef {object} Order
 * @property {"daily" | "random"} kind
 * @property {GenerateRequest} request
 * @property {string} title
 * @property {(puzzle: Puzzle) => Promise<unknown>} [onMade]
 */

/** @typedef {ReturnType<typeof useGenerator>} Generator */

/** Makes one puzzle at a time and opens it. A new order, or leaving the screen, drops the last. */
function useGenerator() {
  const [order, setOrder] = useState(/** @type {Order | null} */ (null));

  useEffect(() => {
    if (!order) return;
    const controller = new AbortController();
    warn("");
    makeAndOpen(order, controller.signal).catch((error) => {
      if (controller.signal.aborted) return;
      warn(describeFailure(error));
      setOrder(null);
    });
    return () => controller.abort();
  }, [order]);

  return { making: order?.kind, start: setOrder, cancel: () => setOrder(null) };
}

/** @param {Order} order @param {AbortSignal} signal */
async function makeAndOpen({ request, title, onMade }, signal) {
  const { puzzle } = await call("generate", request, { signal });
  await onMade?.(puzzle);
  signal.throwIfAborted();
  await goToPuzzle("play", { ...puzzle, title });
}

// Gets a game ready to be shown: its save, its place in a set, and any marks from its link.

import { heightOf, widthOf } from "../../game/puzzle.js";
import { Session } from "../../game/session.js";
import { puzzleFragment, setAddress, sourceInPlay } from "../../sharing/routes.js";
import { openGame } from "../../storage/games.js";
import { settings } from "../../storage/settings.js";
import { text } from "../../text/text.js";
import { takeOver } from "../../widgets/handover.js";
import { warn } from "../../widgets/notices.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { PlayScreen } from "./play-screen.jsx";

/** @import { SharedPuzzle } from "../../sharing/links.js" */
/** @import { Embedding } from "./play-screen.jsx" */

const LARGE_SIDE = 20;

/** @param {SharedPuzzle} shared @param {Embedding} [embedding] */
export async function loadPlayScreen({ puzzle, marks }, embedding) {
  const source = sourceInPlay();
  const { Frame, place } = embedding ?? {
    Frame: Screen,
    place: source ? await (await import("./place.js")).placeOf(puzzle, source) : null,
  };
  const slot = await openGame(puzzle);
  const session = new Session(slot.game.puzzle, { slot, assists: settings });
  const plainAddress = marks && !embedding && (await puzzleFragment("play", puzzle));
  const position = marks
    ? await (await import("./position-panel.jsx")).positionOf(session, marks)
    : null;
  const isLarge = Math.max(widthOf(puzzle), heightOf(puzzle)) >= LARGE_SIDE;
  const large = isLarge ? await import("./large-board.jsx") : null;
  const offered = position?.isHarmless ? null : position;
  const wantsHint = takeOver("play") === "hint" && !offered;

  // A link's marks stay in the address until the player has chosen, and the choice is stored.
  async function onSettled() {
    const address = location.hash;
    const isStored = slot.fault !== "newer" && (await session.saved) === "saved";
    if (plainAddress && isStored && location.hash === address) setAddress(plainAddress);
  }

  function onOpen() {
    if (slot.fault) warn(text.value.play.saveFault[slot.fault]);
    // Reading a blog is no reason to list its puzzles as one's own.
    if (!embedding) slot.file();
    if (offered) return;
    position?.take();
    onSettled();
  }

  return (
    <PlayScreen {...{ Frame, session, place, large, offered, wantsHint, onOpen, onSettled }} />
  );
}

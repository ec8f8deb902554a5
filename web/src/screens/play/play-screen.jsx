import { useSignal } from "@preact/signals";
import {
  BookOpen,
  Eraser,
  Eye,
  Keyboard,
  ListPlus,
  PencilLine,
  Printer,
  Share2,
  Sparkles,
  Undo2,
  X,
} from "lucide";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { framing } from "../../board/framing.js";
import { gridOf, isUntouched } from "../../game/marks.js";
import { heightOf, puzzleKey, widthOf } from "../../game/puzzle.js";
import { writePuzzle } from "../../sharing/links.js";
import {
  addressOf,
  goTo,
  goToPuzzle,
  isEmbedded,
  leaving,
  puzzleFragment,
  setAddress,
  sourceInPlay,
} from "../../sharing/routes.js";
import { openGame } from "../../storage/games.js";
import { loadEntry } from "../../storage/library.js";
import { askToKeepSaves, STEPS_WORTH_KEEPING } from "../../storage/persistence.js";
import { settings } from "../../storage/settings.js";
import { loadText, text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { takeOver } from "../../widgets/handover.js";
import { notify, warn } from "../../widgets/notices.jsx";
import { penKeys, takeInk } from "../../widgets/pen.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { useShortcuts } from "../../widgets/shortcuts.jsx";
import { useJob, waitingText } from "../../widgets/use-job.js";
import { Clock, KeysDialog } from "./controls.jsx";
import { tickOf } from "./dimming.js";
import "./play.css";
import { Session } from "../../game/session.js";
import { Toolbar, TrialBar } from "./controls.jsx";
import { PlayBoard } from "./play-board.jsx";
import { CopiedPanel, WinPanel } from "./win-panel.jsx";

/** @import { LineHit } from "../../board/scene.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { Line, Puzzle } from "../../game/puzzle.js" */
/** @import { SharedPuzzle } from "../../sharing/links.js" */
/** @import { Showing, Stage } from "../../widgets/stage.js" */
/** @import { Place } from "./place.js" */
/** @import { Position } from "./position-panel.jsx" */
/** @import { AidName } from "./controls.jsx" */
/** @import { Steering } from "./large-board.jsx" */

/**
 * What a frame on another page has in place of the app's screen and history.
 * @typedef {object} Embedding
 * @property {import("preact").ComponentType<import("./embed/frame.jsx").FrameProps>} Frame
 * @property {Place | null} place
 */

const LARGE_SIDE = 20;

async function loadAids() {
  const [aids] = await Promise.all([import("./aids.js"), loadText(["tutor"])]);
  return aids;
}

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

/**
 * @param {{session: Session, large: {Steering: typeof Steering} | null, offered: Position | null,
 *   wantsHint: boolean, onOpen: () => void, onSettled: () => void} & Embedding} props
 */
function PlayScreen({ Frame, session, place, large, offered, wantsHint, onOpen, onSettled }) {
  const t = text.value;
  const { puzzle } = session;
  const stage = useSignal(/** @type {Showing} */ ({}));
  const [aid, setAid] = useState(
    /** @type {{name: AidName, presses: number} | null} */ (
      wantsHint ? { name: "hint", presses: 1 } : null
    ),
  );
  const [line, setLine] = useState(/** @type {Line} */ ({ axis: "row", position: 0 }));
  const [dialog, setDialog] = useState(/** @type {"share" | "keys" | null} */ (null));
  const [view, onView] = useState(/** @type {BoardView | null} */ (null));
  const entry = useLibraryEntry(puzzle, session.won.value);
  const aids = useJob(loadAids, []);
  const daily = useJob(async () => aids.answer?.dailyHeading(session), [aids.answer, t.language]);
  const sharing = useJob(
    async () => (isEmbedded() ? null : import("../../widgets/share/share-dialog.jsx")),
    [],
  );
  const [position, setPosition] = useState(offered);
  const won = session.won.value && !position;
  const isCopied = session.isComplete.value && !won && !position;
  // Opening a puzzle that was won before is nothing to celebrate.
  const [hasPlayed, setHasPlayed] = useState(false);
  const isWorthKeeping = session.history.value.played >= STEPS_WORTH_KEEPING;

  useLayoutEffect(() => {
    onOpen();
    return session.start(() => framing.peek() === "passing");
  }, [session, onOpen]);
  useLayoutEffect(() => {
    if (won) setAid(null);
    else setHasPlayed(true);
  }, [won]);

  useLayoutEffect(() => {
    if (isWorthKeeping && !isEmbedded()) askToKeepSaves();
  }, [isWorthKeeping]);
  // Help, or a key such as Undo, is about the player's own marks: that is a choice too.
  useLayoutEffect(() => {
    if (!aid) return;
    setPosition(null);
    session.noteHelp();
  }, [aid]);
  useLayoutEffect(() => {
    if (offered && !position) onSettled();
    if (!position) return;
    const own = session.marks.peek();
    return session.marks.subscribe((marks) => marks !== own && setPosition(null));
  }, [position]);

  const closeAid = useCallback(() => setAid(null), []);

  /** @param {AidName} name */
  function openAid(name) {
    if (name === "inspect" && aid?.name !== name) return inspectCursor("row");
    setAid((old) => ({ name, presses: old?.name === name ? old.presses + 1 : 1 }));
  }

  /** @param {Line} chosen */
  function inspect(chosen) {
    setLine(chosen);
    setAid({ name: "inspect", presses: 1 });
  }

  /** @param {Line["axis"]} axis */
  const inspectCursor = (axis) => inspect({ axis, position: view?.cursor.value?.[axis] ?? 0 });

  /** @param {LineHit} hit */
  function onLineTap(hit) {
    const { line: tapped, block } = hit;
    if (block === null || aid?.name === "inspect") inspect(tapped);
    else if (!stage.peek().marks && !takeInk(session, hit))
      session.toggleTick(tickOf(tapped, block));
  }

  useShortcuts({
    ...penKeys(session),
    t: () => session.changePen({ trial: !session.pen.value.trial }),
    h: () => openAid("hint"),
    r: () => inspectCursor("row"),
    c: () => inspectCursor("column"),
    escape: closeAid,
    "?": () => setDialog("keys"),
  });

  const prize = won && (place?.title || entry?.title[t.language] || puzzle.title);
  const title = (!place && puzzle.title) || prize || "";
  const number = (place ?? entry)?.number;
  const setTitle = place ? place.setTitle : entry?.packTitle[t.language];
  const numbered = [number && t.app.numbered(number), setTitle].filter(Boolean).join(" · ");
  const name = title || (!place && daily.answer) || numbered;
  const showsWin = won && !aid;
  const hasPanel = won || isCopied || !!position || !!aid;
  const Aid = aid && aids.answer?.AIDS[aid.name];
  const toolsAtWin = [
    ...(session.canUndo ? [{ label: t.app.undo, icon: Undo2, onClick: session.undo }] : []),
    { label: t.play.aids.watch, icon: Eye, onClick: () => openAid("watch") },
  ];
  // It needs the solver, which a frame loads only when help is asked for.
  const WinNotes = !isEmbedded() && aids.answer?.WinNotes;
  return (
    <Frame
      session={session}
      title={name || t.play.untitled(widthOf(puzzle), heightOf(puzzle))}
      back={place && { href: place.address, label: t.play.set.back }}
      subtitle={[
        title && setTitle,
        name && t.app.size(widthOf(puzzle), heightOf(puzzle)),
        entry && t.app.difficulty[entry.difficulty],
        puzzle.author && t.play.by(puzzle.author),
        puzzle.copyright,
      ]
        .filter(Boolean)
        .join(" · ")}
      layout="fill"
      class={showsWin ? "play inked squared" : "play"}
      actions={
        <>
          <Clock session={session} />
          <Button
            label={t.share.title}
            icon={Share2}
            class="quiet bar-action"
            onClick={() =>
              sharing.state === "failed" ? warn(t.app.screenFailed) : setDialog("share")
            }
          />
        </>
      }
      menu={[
        ...(showsWin ? toolsAtWin : []),
        ...puzzleMenu(session),
        { label: t.play.aids.solve, icon: Sparkles, onClick: () => openAid("solve") },
        { label: t.play.menu.keys, icon: Keyboard, onClick: () => setDialog("keys") },
      ]}
    >
      <div class="play-board" data-won={showsWin}>
        <PlayBoard
          session={session}
          stage={stage}
          showsPicture={showsWin}
          entry={entry}
          onLineTap={onLineTap}
          onView={onView}
        />
      </div>
      <section class="play-side" aria-label={t.play.panel}>
        {!showsWin && (
          <Toolbar session={session} openAid={openAid}>
            {large && view && !hasPanel && <large.Steering session={session} view={view} />}
          </Toolbar>
        )}
        <div class="play-panel" data-active={hasPanel} data-aid={aid?.name}>
          {aid && (
            <Button
              label={t.app.close}
              icon={X}
              iconOnly
              class="quiet close-aid"
              onClick={closeAid}
            />
          )}
          <Status stage={stage} />
          {aid && !Aid && <AidsAwaited hasFailed={aids.state === "failed"} />}
          {Aid && (
            <Aid
              session={session}
              stage={stage}
              presses={aid.presses}
              close={closeAid}
              line={line}
              onLine={setLine}
            />
          )}
          {showsWin && (
            <WinPanel session={session} stage={stage} title={title} entry={entry} place={place}>
              {hasPlayed && aids.answer && <aids.answer.Confetti />}
              {WinNotes && <WinNotes session={session} />}
            </WinPanel>
          )}
          {!aid && isCopied && <CopiedPanel session={session} stage={stage} />}
          {!aid && position && (
            <position.Panel position={position} stage={stage} close={() => setPosition(null)} />
          )}
          {!aid && !won && !isCopied && !position && <Idle session={session} />}
        </div>
      </section>
      {dialog === "keys" && <KeysDialog onClose={() => setDialog(null)} />}
      {dialog === "share" && sharing.answer && (
        <sharing.answer.ShareDialog
          puzzle={puzzle}
          marks={
            isUntouched(puzzle, session.marks.value) ? null : gridOf(puzzle, session.marks.value)
          }
          onClose={() => setDialog(null)}
        />
      )}
    </Frame>
  );
}

/** @param {{stage: Stage}} props */
function Status({ stage }) {
  return (
    <div class="play-status" role="status">
      {stage.value.status}
    </div>
  );
}

/** @param {{hasFailed: boolean}} props */
function AidsAwaited({ hasFailed }) {
  const t = text.value;
  if (!hasFailed) return <p class="muted">{waitingText(t.app.solver.loading(100))}</p>;
  // A browser never asks again for a module that it failed to get.
  return (
    <>
      <p role="alert">{t.failures.download.network("")}</p>
      <Button label={t.app.reload} onClick={() => location.reload()} />
    </>
  );
}

/** @param {{session: Session}} props */
function Idle({ session }) {
  const t = text.value.play;
  if (session.history.value.moves.length > 0 || session.pen.value.trial)
    return <TrialBar session={session} />;
  return (
    <p class="muted welcome">
      {t.rule[session.puzzle.palette.length > 1 ? "colour" : "plain"]}
      {t.welcome[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"]}{" "}
      <a href={addressOf("learn")}>{t.howToPlay}</a>
    </p>
  );
}

/**
 * A pack that could not be fetched at the start is asked for again at the win.
 * @param {Puzzle} puzzle
 * @param {boolean} won
 */
function useLibraryEntry(puzzle, won) {
  const job = useJob(({ signal }) => loadEntry(puzzleKey(puzzle), { signal }), [puzzle]);
  useLayoutEffect(() => {
    if (won && job.state === "failed") job.restart();
  }, [won]);
  return job.answer;
}

/** @param {Session} session */
function puzzleMenu(session) {
  const t = text.value.play;
  const { puzzle } = session;
  function clear() {
    session.clear();
    notify(t.cleared);
  }
  const elsewhere = [
    {
      label: t.menu.print,
      icon: Printer,
      onClick: () => goToPuzzle("print", puzzle, gridOf(puzzle, session.marks.value)),
    },
    {
      label: t.menu.correct,
      icon: PencilLine,
      onClick: () => goToPuzzle("enter", puzzle, gridOf(puzzle, session.marks.value)),
    },
    {
      label: t.menu.alike,
      icon: ListPlus,
      onClick: () =>
        leaving(async () =>
          goTo(addressOf("arrange", `like:${await writePuzzle({ puzzle, marks: null })}`)),
        ),
    },
  ];
  return [
    ...(isEmbedded() ? [] : elsewhere),
    { label: t.menu.restart, icon: Eraser, onClick: clear },
    { label: t.howToPlay, icon: BookOpen, onClick: () => goTo(addressOf("learn")) },
  ];
}

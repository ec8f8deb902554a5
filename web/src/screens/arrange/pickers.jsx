// Choosing puzzles one by one: from the library, or from the user's own.

import { Plus } from "lucide";
import { useState } from "preact/hooks";
import { inkOf } from "../../game/cell.js";
import { gridOf } from "../../game/marks.js";
import { isWon } from "../../game/win.js";
import { drawings, puzzleOfDrawing } from "../../storage/drawings.js";
import { loadPack } from "../../storage/library.js";
import { originalOf } from "../../storage/records.js";
import { memberOf, memberOfEntry, sets } from "../../storage/sets.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Dialog } from "../../widgets/dialog.jsx";
import { useJob } from "../../widgets/use-job.js";
import { factsOf, isShown, MemberArt, RevealSwitch } from "./member-preview.jsx";

/** @import { Member } from "../../storage/sets.js" */
/** @import { Known } from "./member-preview.jsx" */

/**
 * @typedef {object} PickerProps
 * @property {Known} known
 * @property {Set<string>} taken The keys of those in the set already.
 * @property {(members: readonly Member[]) => void} onPick In the order in which they were ticked.
 * @property {() => void} onClose
 */

/** @param {PickerProps} props */
export function LibraryPicker(props) {
  const { sets: t, language } = text.value;
  const { packs } = props.known.index;
  const [id, setId] = useState(packs[0].id);
  const job = useJob(
    async (options) =>
      (await loadPack(id, options))?.entries.map((it) => memberOfEntry(it, language)),
    [id, language],
  );
  return (
    <Picker {...props} title={t.ways.library} job={job}>
      <select aria-label={t.pack} value={id} onChange={(event) => setId(event.currentTarget.value)}>
        {packs.map((pack) => (
          <option key={pack.id} value={pack.id}>
            {pack.title[language]}
          </option>
        ))}
      </select>
    </Picker>
  );
}

/** @param {PickerProps} props */
export function OwnPicker(props) {
  const job = useJob(() => ownMembers(props.known), []);
  return <Picker {...props} title={text.value.sets.ways.own} job={job} />;
}

/**
 * The drafts, the puzzles that were typed, scanned or opened, and those of other sets.
 * @param {Known} known
 */
async function ownMembers({ index, saved }) {
  const [drafts, others] = await Promise.all([drawings.list(), sets.list()]);
  const drawn = drafts
    .filter(({ picture }) => picture.some((row) => row.some(Boolean)))
    .map((draft) =>
      memberOf({ puzzle: puzzleOfDrawing(draft), picture: draft.picture, isOwn: true }),
    );
  const inSets = others.flatMap(({ members }) => members);
  const played = saved.map(({ id, puzzle, history: { marks } }) => {
    const picture = isWon(puzzle, marks) && gridOf(puzzle, marks).map((row) => row.map(inkOf));
    return memberOf({ key: originalOf(id), puzzle, picture, isOwn: true });
  });
  // A set's puzzle is played untitled, so its title is with the set.
  const [titled, untitled] = [true, false].map((is) =>
    played.filter(({ puzzle }) => Boolean(puzzle.title) === is),
  );
  const keys = new Set(index.byKey.keys());
  return [...drawn, ...titled, ...inSets, ...untitled].filter(
    ({ key }) => keys.size < keys.add(key).size,
  );
}

/**
 * @param {PickerProps & {title: string, children?: import("preact").ComponentChildren,
 *   job: import("../../widgets/use-job.js").Job<Member[] | undefined, never>}} props
 */
function Picker({ title, job, known, taken, onPick, onClose, children }) {
  const { app, sets: t } = text.value;
  const [picked, setPicked] = useState(/** @type {readonly Member[]} */ ([]));
  const keys = new Set(picked.map(({ key }) => key));

  /** @param {Member} member */
  const toggle = (member) =>
    setPicked(
      keys.has(member.key) ? picked.filter(({ key }) => key !== member.key) : [...picked, member],
    );

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="arrange-heading">
        {children}
        <RevealSwitch />
      </div>
      <div class="arrange-picks">
        {job.state === "running" && <progress aria-label={app.downloading(0)} />}
        {job.state === "failed" && (
          <div class="stack">
            <p role="alert">{describeFailure(job.error)}</p>
            <Button label={app.retry} onClick={job.restart} />
          </div>
        )}
        {job.answer?.length === 0 && <p class="muted">{t.noneOwn}</p>}
        {job.answer?.map((member, at) => (
          <label key={member.key}>
            <input
              type="checkbox"
              checked={keys.has(member.key) || taken.has(member.key)}
              disabled={taken.has(member.key)}
              onChange={() => toggle(member)}
            />
            <MemberArt member={member} known={known} />
            <span class="arrange-words">
              <span>{(isShown(member, known) && member.puzzle.title) || app.numbered(at + 1)}</span>
              <small>{factsOf(member, known)}</small>
            </span>
          </label>
        ))}
      </div>
      <Button
        label={picked.length > 0 ? t.order.add(picked.length) : t.add}
        icon={Plus}
        class="primary"
        disabled={picked.length === 0}
        onClick={() => onPick(picked)}
      />
    </Dialog>
  );
}

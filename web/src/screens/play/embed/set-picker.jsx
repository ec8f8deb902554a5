import { ChevronLeft, ChevronRight } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../../../text/text.js";
import { Button } from "../../../widgets/button.jsx";

/**
 * Moves through a set, and shows which of its puzzles are solved.
 * @param {object} props
 * @param {import("../../../storage/sets.js").LoadedSet["members"]} props.members
 * @param {number} props.at
 * @param {import("@preact/signals").Signal<Set<string>>} props.solved By key.
 * @param {boolean} props.won Whether the one that shows is.
 * @param {(at: number) => void} props.pick
 */
export function SetPicker({ members, at, solved, won, pick }) {
  const t = text.value.embed;
  useLayoutEffect(() => {
    if (won) solved.value = new Set([...solved.value, members[at].key]);
  }, [won]);

  /** @param {number} to @param {string} label @param {import("lucide").IconNode} icon */
  const step = (to, label, icon) => (
    <Button
      {...{ label, icon }}
      iconOnly
      class="quiet"
      disabled={!members[to]}
      onClick={() => pick(to)}
    />
  );
  return (
    <div class="set-picker">
      {step(at - 1, t.previous, ChevronLeft)}
      <select
        aria-label={t.pick}
        value={at}
        onChange={(event) => pick(event.currentTarget.selectedIndex)}
      >
        {members.map(({ key }, index) => (
          <option key={index} value={index}>
            {`${index + 1} / ${members.length}${solved.value.has(key) ? " ✓" : ""}`}
          </option>
        ))}
      </select>
      {step(at + 1, t.next, ChevronRight)}
    </div>
  );
}

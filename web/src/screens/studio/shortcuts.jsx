import { text } from "../../text/text.js";
import { commonKeys, KeyList } from "../../widgets/shortcuts.jsx";
import { TOOLS } from "./toolbar.jsx";
import { shifted } from "./transforms.js";

/** @import { Editor } from "./editor.js" */
/** @import { Review } from "./review.js" */

/** @param {Editor} editor @param {Review} review */
export function drawingKeys(editor, { findings, preview, show }) {
  /** @param {number} down @param {number} across */
  const shift = (down, across) => () => editor.rearrange((old) => shifted(old, down, across));
  return {
    ...commonKeys(editor, editor.artwork.value.palette, (ink) => editor.chooseInk(ink)),
    ...Object.fromEntries(TOOLS.map(([tool, key]) => [key, () => editor.changePen({ tool })])),
    ...{ w: shift(-1, 0), a: shift(0, -1), s: shift(1, 0), d: shift(0, 1) },
    o: () => show(findings?.second && preview?.kind !== "second" ? { kind: "second" } : null),
    escape: () => show(null),
  };
}

/** @param {{onClose: () => void}} props */
export function KeysDialog({ onClose }) {
  const [t, play] = [text.value.studio, text.value.play.keys];
  /** @type {[string, string[]][]} */
  const keys = [
    [play.move, ["←", "↑", "↓", "→"]],
    [play.jump, ["PgUp", "PgDn", "Home", "End"]],
    [t.keys.tool, ["Space", "Enter"]],
    [t.keys.drag, ["Shift + →"]],
    [play.clear, ["Delete"]],
    ...TOOLS.map(
      ([tool, key]) => /** @type {[string, string[]]} */ ([t.tools[tool], [key.toUpperCase()]]),
    ),
    [play.ink, ["1 – 9"]],
    [t.keys.shift, ["W", "A", "S", "D"]],
    [play.undo, ["Z", "Y"]],
    [t.check.second, ["O"]],
    [t.test.title, ["T"]],
    [play.zoom, ["+", "−", "0"]],
    [t.keys.escape, ["Esc"]],
    [play.list, ["?"]],
  ];
  return <KeyList keys={keys} onClose={onClose} />;
}

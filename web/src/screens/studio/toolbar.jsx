import { Eraser, PaintBucket, Pencil, Redo2, Slash, Square, SquareSquare, Undo2 } from "lucide";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { InkPicker } from "../../widgets/ink-picker.jsx";

/** @import { Editor } from "./editor.js" */

/** Each with the key that chooses it. */
export const TOOLS = /** @type {const} */ ([
  ["pencil", "p", Pencil],
  ["eraser", "e", Eraser],
  ["line", "l", Slash],
  ["rectangle", "r", Square],
  ["box", "b", Square],
  ["fill", "g", PaintBucket],
  ["given", "v", SquareSquare],
]);

/** @param {{editor: Editor}} props */
export function Toolbar({ editor }) {
  const t = text.value.studio.tools;
  const { palette } = editor.artwork.value;
  return (
    <div class="studio-toolbar">
      <fieldset class="studio-tools" aria-label={t.title}>
        {TOOLS.map(([tool, , icon]) => (
          <Button
            key={tool}
            label={t[tool]}
            icon={icon}
            class={`studio-${tool}`}
            pressed={editor.pen.tool === tool}
            onClick={() => editor.changePen({ tool })}
          />
        ))}
        <HistoryButtons history={editor} />
      </fieldset>
      {palette.length > 1 && (
        <InkPicker
          palette={palette}
          ink={editor.pen.ink}
          onChange={(ink) => editor.chooseInk(ink)}
        />
      )}
    </div>
  );
}

/** @typedef {{canUndo: boolean, canRedo: boolean, undo: () => void, redo: () => void}} Undoable */

/** @param {{history: Undoable}} props */
export function HistoryButtons({ history: { canUndo, canRedo, undo, redo } }) {
  const t = text.value.app;
  return (
    <>
      <Button
        label={t.undo}
        icon={Undo2}
        class="studio-history"
        disabled={!canUndo}
        onClick={undo}
      />
      <Button
        label={t.redo}
        icon={Redo2}
        class="studio-history"
        disabled={!canRedo}
        onClick={redo}
      />
    </>
  );
}

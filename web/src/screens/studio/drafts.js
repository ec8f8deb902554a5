// Opening drafts, and starting new ones.

import { PLAIN } from "../../game/puzzle.js";
import { goTo } from "../../sharing/routes.js";
import { drawings, newDrawingId } from "../../storage/drawings.js";
import { Editor } from "./editor.js";
import { pictureOf } from "./transforms.js";

const FIRST_SIZE = { width: 15, height: 15 };

/**
 * A draft that cannot be read is left as it is, and a new one takes its place on the screen.
 * @param {string} id Empty for a new drawing.
 * @returns {Promise<{editor: Editor, fault?: "missing" | "damaged" | "newer" | null}>}
 */
export async function openEditor(id) {
  const found = id ? await drawings.load(id) : null;
  if (found && typeof found !== "string") return { editor: new Editor(id, found, true) };
  const [latest] = await drawings.list();
  const credits = { title: "", author: latest?.author ?? "", copyright: "" };
  const blank = { picture: pictureOf(FIRST_SIZE), palette: PLAIN, ...credits };
  return { editor: new Editor(newDrawingId(), blank, false), fault: found };
}

/** @param {import("../../storage/drawings.js").Drawing} drawing */
export async function goToNewDraft(drawing) {
  const id = newDrawingId();
  await drawings.save(id, drawing);
  goTo(`#/studio/${id}`);
}

// From a file or pasted text to the puzzles in it. Python knows the formats.

import { signal as signalOf } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../language/messages.ts";
import { call } from "../../python/client.ts";
import { SolverError } from "../../python/errors.ts";
import type { FoundData, NoteData, ReadAnswer } from "../../python/protocol";
import { puzzleAt } from "../../routing/routes.ts";

export type Found = FoundData;

// As in Python. A larger file is refused here, before any of it is copied.
const MAX_MEGABYTES = 16;
const ZIP_IN_BASE64 = "UEsDB";

/**
 * The puzzles in a source, at least one, and the title of their set if it names one.
 * @param encoding A file's, which is otherwise guessed.
 */
export async function readSource(
  source: File | string,
  signal?: AbortSignal,
  onDownload?: (fraction: number) => void,
  encoding = "",
): Promise<ReadAnswer> {
  // One whole link of ours opens without waiting for the solver.
  const fragment = fragmentIn(source);
  const linked = fragment && (await puzzleAt(fragment));
  if (linked)
    return { title: "", documents: [{ ...linked, picture: null, notes: [], others: [] }] };
  const file = typeof source === "string" ? new File([source], "") : source;
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    const message = t("The file is too large: the limit is {megabytes} MB.", {
      megabytes: MAX_MEGABYTES,
    });
    throw new SolverError({ code: "file-too-large", message });
  }
  const content = await base64Of(file);
  const workbook = content.startsWith(ZIP_IN_BASE64);
  return call("read", { content, name: file.name, encoding, workbook }, { signal, onDownload });
}

/** The dialog that shows a guessed reading, for as long as it waits for an answer. */
export const confirming = signalOf<VNode | null>(null);

export const layoutOf = ({ notes }: Found) => notes.find(({ code }) => code === "layout");

/** The address in a source that is one link and no more. */
export const fragmentIn = (source: File | string) =>
  typeof source === "string" ? /^[^\s#]*(#\/\S+)$/.exec(source.trim())?.[1] : undefined;

/** The numbers in a source that was refused, as two lists, or null if it has none. */
export async function salvageSource(source: File | string, signal: AbortSignal, encoding: string) {
  const file = typeof source === "string" ? new File([source], "") : source;
  const content = await base64Of(file);
  const lists = await call("salvage", { content, name: file.name, encoding }, { signal });
  return lists.rows || lists.columns ? lists : null;
}

/** @param file Empty for pasted text. */
export const couldNotOpen = (file: string) =>
  file ? t("“{file}” could not be opened.", { file }) : t("That could not be opened.");

/** What was assumed or left out in reading. */
export const describeNote = ({ code, text }: NoteData) =>
  ({
    layout: text.charAt(0).toUpperCase() + text.slice(1),
    "rows-first": t("The first list was taken as the rows."),
    "taken-as-rows": t("“{name}” was taken as the rows.", { name: text }),
    "parted-by-totals": t("The lists were parted where their totals are equal."),
    swapped: t("Rows and columns are swapped."),
    "blanks-dropped": t("Blanks at the ends of the lists were taken for spacing."),
    "blanks-kept": t("Blanks at the ends of the lists were taken for empty clues."),
    "no-solution": t("Read this way it has no solution. There may be a typo."),
    rivals: t("It also has a solution in another layout."),
    "no-match": t("The clues do not add up or do not fit. A line may be missing or wrong."),
    "left-out": t("“{name}” is in a form that cannot be read, and was left out.", { name: text }),
    skipped: t("Triddlers, and triangles in XML, cannot be read and were left out: {numbers}.", {
      numbers: text,
    }),
    "wrong-solution": t("The file’s solution does not match its clues, and was left out."),
    "guessed-encoding": t(
      "The file is not UTF-8, and was read as {encoding}. Are its letters garbled?",
      { encoding: text },
    ),
    background: t("The file’s background colour, {colour}, is not kept.", { colour: text }),
  })[code];

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () =>
      reject(new SolverError({ code: "unreadable-file", message: t("The file cannot be read.") }));
    reader.readAsDataURL(file);
  });
}

import { EMPTY } from "../../game/cell.js";
import { clueText } from "../../game/clues.js";
import { clueAt } from "../../game/puzzle.js";
import { inkNames } from "../hues.js";
import { board } from "./board.js";
import { explain } from "./ideas.js";
import { block, cells, heading, place, sizeOf, tint } from "./phrases.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import * as Facts from "../../solver/protocol" */
/** @import { Inks, Seen } from "./phrases.js" */

const HUES = {
  black: "黒",
  grey: "灰色",
  white: "白",
  red: "赤",
  orange: "オレンジ",
  brown: "茶色",
  beige: "ベージュ",
  yellow: "黄色",
  green: "緑",
  blue: "青",
  purple: "紫",
  pink: "ピンク",
};
const SHADES = { light: "薄い", dark: "濃い" };

/** @typedef {{value: number, ruled_out: boolean}} News */

/** @param {number} value @param {Inks} inks */
const state = (value, inks) => (value === EMPTY ? "空白" : (inks?.[value - 1].name ?? "塗り潰し"));

/** @param {News} news @param {string} where @param {Inks} inks */
const statement = ({ value, ruled_out }, where, inks) =>
  `${where}が${state(value, inks)}${ruled_out ? "以外" : ""}`;

/** @param {News} news @param {string} where @param {Inks} inks */
function order({ value, ruled_out }, where, inks) {
  if (value === EMPTY)
    return ruled_out ? `${where}から空白を除外します。` : `${where}に×を付けます。`;
  if (!inks) return `${where}を塗ります。`;
  const { labelled } = inks[value - 1];
  return ruled_out ? `${where}から${labelled}を除外します。` : `${where}を${labelled}で塗ります。`;
}

/** @param {Facts.Flaw} flaw @param {Seen} seen */
function fault(flaw, seen) {
  switch (flaw.kind) {
    case "run-too-long":
      return `${cells(flaw.run)}で長さが${sizeOf(flaw.run)}になりますが、そこまで長い${tint(seen, flaw.ink)}ブロックはありません`;
    case "run-not-in-clue":
      return `${cells(flaw.run)}は長さ${sizeOf(flaw.run)}のまま伸ばせませんが、その長さの${tint(seen, flaw.ink)}ブロックはありません`;
    case "too-many":
      return `${state(flaw.ink, seen.inks)}は${flaw.wanted}マスのはずですが、${flaw.found}マスあります`;
    case "too-few":
      return `${state(flaw.ink, seen.inks)}は${flaw.wanted}マス必要ですが、${flaw.found ? `${flaw.found}マスしか` : "1マスも"}塗れません`;
    case "no-room":
      return `${block(seen, flaw.block)}を置く場所が残っていません`;
    case "no-placement": {
      const subject = seen.clue.length > 1 ? "ブロック" : block(seen, 0);
      const filled = flaw.cells.map((offset) => /** @type {Facts.Span} */ ([offset, offset]));
      return `${subject}をどう置いても、${cells(...filled)}を${filled.length > 1 ? "同時に" : ""}覆うことはできません`;
    }
  }
}

/** @param {import("../hues.js").InkLook} look */
export const colour = ({ hue, shade }) => (shade ? SHADES[shade] : "") + HUES[hue];

/** @param {Facts.Beat} beat @param {Puzzle} puzzle @returns {Facts.Telling} */
export function tell(beat, puzzle) {
  const { palette } = puzzle;
  const inks =
    palette.length > 1 ? inkNames(palette, colour, (name, letter) => `${name}（${letter}）`) : null;
  /** @param {Facts.LineName} line @returns {Seen} */
  const see = (line) => ({ before: [], ...line, clue: clueAt(puzzle, line), inks });
  /** @param {Facts.LineName} line */
  const headingOf = (line) => heading(line, clueText(clueAt(puzzle, line), palette));
  /** @param {string} why */
  const only = (why) => ({ why, action: "" });

  switch (beat.kind) {
    case "one-line": {
      const orders = beat.gains.map((gain) => order(gain, cells(...gain.spans), inks));
      return { why: reasoning(beat, see(beat.reason)), action: orders.join("") };
    }
    case "link": {
      const news = beat.gains.map((gain) => statement(gain, cells(...gain.spans), inks)).join("、");
      return only(
        `${headingOf(beat.reason)}：${reasoning(beat, see(beat.reason))}ここで大事なのは、${news}になるという点です。`,
      );
    }
    case "suppose": {
      const supposed = `${cellAt(beat.fact)}が${state(beat.fact[2], inks)}だと仮定`;
      return only(
        beat.further
          ? `今度は最初に戻って、${supposed}します。`
          : `${supposed}して、その先を追ってみます。`,
      );
    }
    case "counted":
      return {
        why: `${beat.lines.map(board.line).join("、")}は、手がかりの分がすべて塗られています。`,
        action: "残りのマスに×を付けます。",
      };
    case "split":
      return only(`ここで${cellAt([...beat.cell, 0])}を場合分けすると、どの場合も矛盾します。`);
    case "places":
      return only(
        `${headingOf(beat.line)}の${block(see(beat.line), beat.block)}を、${beat.starts.length}か所の位置で順に試します。`,
      );
    case "place":
      return only(`${startsAt(beat.starts)}から始まると仮定します。`);
    case "struck":
      return only(`${startsAt(beat.starts)}から始めると、${headingOf(beat.breaks)}が矛盾します。`);
    case "survivors":
      return {
        why: `残るのは${startsAt(beat.starts)}から始まる位置だけです。`,
        action: beat.gains.map((gain) => order(gain, cells(...gain.spans), inks)).join(""),
      };
    case "broken":
      return only(
        `${headingOf(beat.broken)}が手がかりと矛盾します。${fault(beat.broken.flaw, see(beat.broken))}。`,
      );
    case "search":
      return only(
        "行と列を順にたどるだけでは矛盾が出ず、仮定の中でさらに仮定を重ねる必要があります。ソルバーがすべての場合を調べたところ、どれも手がかりと矛盾しました。",
      );
    case "given":
      return only(
        `${cellAt(beat.fact)}は、問題で初めから${state(beat.fact[2], inks)}と決まっています。`,
      );
    case "refuted":
    case "agreed":
    case "smile":
    case "sum":
      return conclusion(beat, inks);
  }
}

/** @param {readonly number[]} starts */
const startsAt = (starts) => cells(...starts.map((at) => /** @type {Facts.Span} */ ([at, at])));

/** @param {Facts.CellValue} fact */
const cellAt = ([row, column]) => `${place({ row, column })}のマス`;

/** @param {Facts.LineBeat} beat @param {Seen} seen */
function reasoning({ reason, noted, last_choices: last }, seen) {
  const ideas = [reason.idea, ...reason.more];
  const opening = noted.length > 0 ? `${cells(...noted)}の除外メモを使います。` : "";
  const closing = last.length > 0 ? `これで${cells(...last)}の候補は1つだけになります。` : "";
  return opening + ideas.map((idea) => explain({ ...reason, idea }, seen)).join("") + closing;
}

/** @param {Facts.RefutedBeat | Facts.AgreedBeat | Facts.SmileBeat | Facts.SumBeat} beat @param {Inks} inks */
function conclusion(beat, inks) {
  const gains = [beat.cells, beat.excluded].flatMap((facts, list) =>
    facts.map((fact) => ({ where: cellAt(fact), value: fact[2], ruled_out: list === 1 })),
  );
  const why =
    beat.kind === "refuted"
      ? `つまり仮定は誤りで、このマスは${state(beat.fact[2], inks)}ではありません。`
      : beat.kind === "smile"
        ? "ブロックを端に寄せると2つの「1」が接してしまうので、ブロックはその間に入ります。"
        : beat.kind === "sum"
          ? `まだ必要な${beat.reason.needed}マスは、交差する線から塗れる${beat.reason.bound === "most" ? "最大" : "最小"}の数とちょうど同じです。`
          : `どの場合が正しいとしても、${gains.map((gain) => statement(gain, gain.where, inks)).join("、")}になります。`;
  const noted = [...new Set(beat.notes.map(([row, column]) => place({ row, column })))];
  const where = noted.length > 3 ? `${noted.length}マス` : noted.join("、");
  return {
    why: where ? `${why}${where}の除外メモを使いました。` : why,
    action: gains.map((gain) => order(gain, gain.where, inks)).join(""),
  };
}

import { EMPTY } from "../../game/cell.js";
import { board } from "./board.js";
import { block, cells, place, sizeOf, tint } from "./phrases.js";

/** @import { BrokenLine } from "../../solver/protocol" */
/** @import { Inks, Seen, Span } from "../../tutor/words.js" */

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

/** @typedef {{value: number, isRuledOut: boolean}} News */

/** @param {number} value @param {Inks} inks */
const state = (value, inks) => (value === EMPTY ? "空白" : (inks?.[value - 1].name ?? "塗り潰し"));

/** @param {News} news @param {string} where @param {Inks} inks */
const statement = ({ value, isRuledOut }, where, inks) =>
  `${where}が${state(value, inks)}${isRuledOut ? "以外" : ""}`;

/** @param {News} news @param {string} where @param {Inks} inks */
function order({ value, isRuledOut }, where, inks) {
  if (value === EMPTY)
    return isRuledOut ? `${where}から空白を除外します。` : `${where}に×を付けます。`;
  if (!inks) return `${where}を塗ります。`;
  const { labelled } = inks[value - 1];
  return isRuledOut ? `${where}から${labelled}を除外します。` : `${where}を${labelled}で塗ります。`;
}

/** @param {BrokenLine["flaw"]} flaw @param {Seen} seen */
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
      const filled = flaw.cells.map((offset) => /** @type {Span} */ ([offset, offset]));
      return `${subject}をどう置いても、${cells(...filled)}を${filled.length > 1 ? "同時に" : ""}覆うことはできません`;
    }
  }
}

/** @type {typeof import("../en/steps.js").steps} */
export const steps = {
  sentences: (parts) => parts.join(""),
  colour: ({ hue, shade }) => (shade ? SHADES[shade] : "") + HUES[hue],
  labelled: (colour, letter) => `${colour}（${letter}）`,
  heading: (line, clue) => `${board.line(line)}（${clue}）`,
  place,

  mark: (gains, inks) => gains.map((gain) => order(gain, cells(...gain.spans), inks)).join(""),
  markCells: (gains, inks) =>
    gains.map((gain) => order(gain, `${place(gain)}のマス`, inks)).join(""),
  lastChoice: (spans) => `これで${cells(...spans)}の候補は1つだけになります。`,
  notesInLine: (spans) => `${cells(...spans)}の除外メモを使います。`,
  notesInChain: (noted) =>
    `${noted.length > 3 ? `${noted.length}マス` : noted.map(place).join("、")}の除外メモを使いました。`,

  suppose: (gain, inks, isFurtherCase) =>
    isFurtherCase
      ? `今度は最初に戻って、${place(gain)}のマスが${state(gain.value, inks)}だと仮定します。`
      : `${place(gain)}のマスが${state(gain.value, inks)}だと仮定して、その先を追ってみます。`,
  link: (heading, why, gains, inks) =>
    `${heading}：${why}ここで大事なのは、${gains.map((gain) => statement(gain, cells(...gain.spans), inks)).join("、")}になるという点です。`,
  broken: (heading, flaw, seen) => `${heading}が手がかりと矛盾します。${fault(flaw, seen)}。`,
  nested:
    "行と列を順にたどるだけでは矛盾が出ず、仮定の中でさらに仮定を重ねる必要があります。ソルバーがすべての場合を調べたところ、どれも手がかりと矛盾しました。",
  refuted: (value, inks) => `つまり仮定は誤りで、このマスは${state(value, inks)}ではありません。`,
  agreed: (gains, inks) =>
    `どの場合が正しいとしても、${gains.map((gain) => statement(gain, `${place(gain)}のマス`, inks)).join("、")}になります。`,
};

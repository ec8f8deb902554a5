/** @type {typeof import("../en/board.js").board} */
export const board = {
  label: (width, height) =>
    `${height}行${width}列の盤面。矢印キーで移動し、スペースキーで記入します。`,
  line: ({ axis, position }) => `${position + 1}${axis === "row" ? "行目" : "列目"}`,
  cell: ({ row, column }, mark) => `${row + 1}行${column + 1}列：${mark}。`,
  clues: (row, column) => `行の手がかり ${row}。列の手がかり ${column}。`,
  marks: {
    unknown: "未確定",
    empty: "空白",
    crossed: "空白（×）",
    filled: "塗り潰し",
    inked: (letter) => `色 ${letter}`,
    without: (letters) => `色 ${letters.join("・")} ではない`,
    trial: (mark) => `${mark}（仮置き）`,
    given: (mark) => `${mark}（最初から確定）`,
  },
  zoomIn: "拡大",
  zoomOut: "縮小",
};

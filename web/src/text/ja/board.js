/** @type {typeof import("../en/board.js").board} */
export const board = {
  label: (width, height) =>
    `${height}行${width}列の盤面。矢印キーで移動し、スペースキーで記入します。`,
  line: ({ axis, position }) => `${position + 1}${axis === "row" ? "行目" : "列目"}`,
  cell: ({ row, column }, mark) => `${row + 1}行${column + 1}列：${mark}。`,
  clues: (row, column) => `行の手がかり ${row}。列の手がかり ${column}。`,
  sums: (sum, slack) => `合計${sum}・余裕${slack}`,
  noRoom: "数字が入りません",
  broken: ({ axis }) => `この記入では${axis === "row" ? "行" : "列"}の手がかりが入りません。`,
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
  minimap: "ここまでの絵。押した場所へ移動します。2回押すと盤面全体を表示します。",
  pad: {
    title: "カーソルパッド",
    mark: "記入",
    run: "ここから",
    endRun: "ここまで",
    up: "上へ移動",
    down: "下へ移動",
    left: "左へ移動",
    right: "右へ移動",
  },
  zoomIn: "拡大",
  zoomOut: "縮小",
};

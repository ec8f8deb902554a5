/** @type {typeof import("../en/open.js").open} */
export const open = {
  button: "開く",
  title: "パズルを開く",
  paste: "パズルやリンクを貼り付け",
  choose: "ファイルを選ぶ",
  submit: "開く",
};

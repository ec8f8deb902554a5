/** @type {typeof import("../en/print.js").print} */
export const print = {
  title: "印刷",
  print: "印刷・PDFに保存",
  play: "遊ぶ",
  wishes: {
    split: "複数ページに分けて大きく印刷",
    marks: "途中の盤面も載せる",
    answer: "答えを付ける",
    worked: "解き方の解説を付ける",
  },
  stepCount: "手数",
  allSteps: "すべて",
  firstSteps: (count) => `${count}手まで`,
  preparing: "ページを準備しています…",
  ready: (pages, millimetres) =>
    `問題はA4またはレター用紙${pages}枚に収まります。1マスは${millimetres} mmです。`,
  savePuzzle: "問題を画像で保存",
  saveAnswer: "答えを画像で保存",

  grid: (size) => `${size}の盤面と手がかり`,
  part: (down, high, across, wide) => `縦 ${down}/${high}・横 ${across}/${wide}`,
  rules: "数字は、続けて塗るマスの数を順に表します。ブロックの間は1マス以上空けます。",
  givens: "内側に四角のあるマスは、最初から決まっています。",
  colourRules: (inks) =>
    `数字は、続けて塗るマスの数を順に表します。同じ色のブロックの間は1マス以上空けます。${inks.join("、")}`,
  answerTo: (title) => `答え：${title}`,
  onlyAnswer: "この手がかりに合う絵は、これだけです。",
  oneAnswer: "これは解の1つです。この手がかりに合う絵は、ほかにもあります。",

  worked: {
    heading: (title) => `解き方：${title}`,
    key: "その手で決まったマスは濃く、それまでのマスは薄く示します。×は空白です。列は、上端を左にして横向きに描いています。",
    chainKey: "丸数字は、そのマスが最初に出てくる説明の番号です。",
    notesKey: (letter) =>
      `−${letter}は「色${letter}ではない」、−×は「空白ではない」という除外メモです。`,
    packings: { row: ["左詰め", "右詰め"], column: ["上詰め", "下詰め"] },
    unfinished: (count) => `ここまでが最初の${count}手です。続きは自分で解いてみましょう。`,
  },
};

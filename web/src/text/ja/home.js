/** @type {typeof import("../en/home.js").home} */
export const home = {
  size: "サイズ",
  difficulty: "難易度",
  making: "パズルを作っています…",

  lead: {
    welcome: "隠れた絵を見つけよう",
    rule: "数字は、その行や列で続けて塗るマスの数です。行き詰まったら、ヒントが理由まで教えてくれます。",
    start: "さっそく遊ぶ",
    next: "次のパズル",
    progress: (solved, total) => `ライブラリーの${total}問のうち、${solved}問が完成しました。`,
    complete: "すべての絵が完成しました",
    unfinished: "前回の続き",
    resume: "続きから",
  },

  status: {
    copied: "解答を写しました",
    unstarted: "未着手",
    painted: (percent) => `${percent}% 記入済み`,
    solved: "完成",
  },

  daily: {
    heading: "今日のパズル",
    day: (date) => date.toLocaleDateString("ja", { day: "numeric", month: "short" }),
    title: (date) => `${date.toLocaleDateString("ja", { dateStyle: "long" })}のパズル`,
    play: "遊ぶ",
    resume: "再開",
  },

  random: {
    heading: "おまかせパズル",
    promise: "毎回新しい問題。解は必ず1つです。",
    make: "作る",
    title: (difficulty) => `おまかせパズル（${difficulty}）`,
  },

  ways: {
    label: "ツール",
    enter: { name: "手がかりを入力", purpose: "紙のパズルで困ったときに" },
    open: { name: "パズルを開く", purpose: "ファイル、リンク、テキストから" },
    draw: { name: "描く", purpose: "絵や写真からパズルを作る" },
    lab: { name: "ラインラボ", purpose: "1行から分かることを調べる" },
  },

  own: {
    heading: "マイパズル",
    showAll: (count) => `${count}件すべて表示`,
    showFewer: "表示を減らす",
    drawing: "下書き",
    untitledDrawing: "無題の絵",
    otherCopy: (name) => `別のコピー：${name}`,
    remove: "削除",
    removeNamed: (name) => `「${name}」を削除`,
    confirm: (name) => `「${name}」を削除しますか？`,
    gameLoss: "このパズルと途中の盤面を端末から削除します。元には戻せません。",
    drawingLoss: "この絵を端末から削除します。元には戻せません。",
  },

  library: {
    heading: "ライブラリー",
    all: "すべて",
    sizes: { small: "小", medium: "中", large: "大", huge: "特大" },
    solved: (solved, total) => `${total}問中${solved}問完成`,
    inks: (count) => `${count}色`,
    noMatch: "このサイズと難易度のパズルはありません。",
  },
};

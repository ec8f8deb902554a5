export const share = {
  title: "Share",
  what: "What to share",
  puzzle: "The puzzle",
  position: "With my marks",
  link: "Link",
  copy: "Copy link",
  copied: "Link copied.",
  copyByHand: "The browser would not copy it. The link is selected: copy it yourself.",
  send: "Send…",
  qr: "QR code of the link",
  tooLongForQr: "This link is too long for a QR code.",
  fromDisk:
    "This page is a file on your device. Add the link to the address of any copy of the app, or paste it into Open there.",
  saveAs: "Save as a file",
  format: "Format",
  download: "Download",
  dropped: {
    givens:
      "This format cannot hold given cells, so the file leaves them out. To keep them, use the link, .non or JSON.",
  },
  formats: {
    non: "Text (.non)",
    xml: "webpbn XML (.xml)",
    g: "Olšák (.g)",
    json: "JSON (.json)",
    nin: "Plain numbers (.nin)",
    mk: "Plain numbers (.mk)",
    pattern: "Pattern game ID",
    puzzlink: "puzz.link address",
    svg: "Drawing (.svg)",
  },
};

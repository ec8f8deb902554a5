export const open = {
  button: "Open",
  title: "Open a puzzle",
  paste: "Paste a puzzle or a link",
  choose: "Choose a file",
  submit: "Open",
};

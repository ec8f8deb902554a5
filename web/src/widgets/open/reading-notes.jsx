import { useLayoutEffect } from "preact/hooks";
import { text } from "../../text/text.js";
import { Banner } from "../banner.jsx";
import { Button } from "../button.jsx";
import { noted, swapSides } from "./opening.js";

const dismiss = () => {
  noted.value = null;
};

/** Says what was assumed or left out in reading a file, for as long as its puzzle is showing. */
export function ReadingNotes() {
  const t = text.value.open;
  useLayoutEffect(() => {
    const onLeave = () => location.hash !== noted.peek()?.fragment && dismiss();
    addEventListener("hashchange", onLeave);
    return () => removeEventListener("hashchange", onLeave);
  }, []);
  const found = noted.value?.found;
  if (!found?.notes.length) return null;
  const message = found.notes.map((note) => t.notes[note.code](note.text)).join(" ");
  const isGuess = found.notes.some(({ code }) => code === "rows-first" || code === "taken-as-rows");
  return (
    <Banner message={message} isGoodNews={isGuess} onDismiss={dismiss}>
      {isGuess && <Button label={t.swap} onClick={() => swapSides(found)} />}
    </Banner>
  );
}

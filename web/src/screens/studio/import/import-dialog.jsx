import { Check, ImagePlus, ScanLine } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { Thumbnail } from "../../../board/thumbnail.jsx";
import { marksOfPicture } from "../../../game/marks.js";
import { MAX_INKS, puzzleOfPicture } from "../../../game/puzzle.js";
import { describeFailure } from "../../../text/failure.js";
import { text } from "../../../text/text.js";
import { Button, FileButton } from "../../../widgets/button.jsx";
import { Dialog } from "../../../widgets/dialog.jsx";
import { goWithPicture } from "../../../widgets/handover.js";
import { useJob, waitingText } from "../../../widgets/use-job.js";
import { sizeOf } from "../transforms.js";
import { useConversion } from "./conversion.js";
import { Cropper } from "./cropper.jsx";
import "./import.css";
import { useLayoutEffect } from "preact/hooks";
import { AUTOMATIC, decodeImage, wholeOf } from "../../../widgets/pixels.js";

/** @import { Artwork } from "../transforms.js" */
/** @import { Choices, Source } from "../../../widgets/pixels.js" */

// In cells. Pixel art may stretch the range.
const SIDES = { least: 5, most: 100 };

/**
 * @param {object} props
 * @param {Blob | null} props.file
 * @param {(file: Blob) => void} props.onFile
 * @param {(artwork: Artwork) => void} props.onUse
 * @param {() => void} props.onClose
 */
export function ImportDialog({ file, onFile, onUse, onClose }) {
  const t = text.value.studio.import;
  const decoding = useJob(async () => file && decodeImage(file), [file]);
  const source = decoding.answer;
  const chooser = (
    <FileButton
      label={source ? t.another : t.choose}
      icon={ImagePlus}
      class={source ? "" : "primary"}
      accept="image/*"
      onFile={onFile}
    />
  );
  return (
    <Dialog title={t.title} onClose={onClose}>
      {source ? (
        <Converter source={source} onUse={onUse} chooser={chooser} />
      ) : (
        <div class="studio-dropzone">
          {chooser}
          <p class="muted">{t.invitation}</p>
          <p class="error" role="alert">
            {decoding.state === "failed" && t.unreadable}
          </p>
        </div>
      )}
      {source && file && (
        <Button
          label={t.scan}
          icon={ScanLine}
          class="quiet"
          onClick={() => goWithPicture("scan", file)}
        />
      )}
    </Dialog>
  );
}

/** @param {{source: Source, onUse: (artwork: Artwork) => void, chooser: import("preact").VNode}} props */
function Converter({ source, onUse, chooser }) {
  const t = text.value.studio.import;
  const [crop, setCrop] = useState(wholeOf(source));
  const [choices, setChoices] = useState(AUTOMATIC);
  const { shown, answer, error } = useConversion(source, crop, choices);
  const { width, height } = shown ? sizeOf(shown.picture) : { width: 0, height: 0 };
  const inks = choices.inks ?? shown?.palette.length ?? 1;

  /** Only one ink has a threshold, so setting it asks for one. @param {keyof Choices} name @param {number} value */
  const choose = (name, value) =>
    setChoices({ ...choices, ...(name === "threshold" && { inks: 1 }), [name]: value });

  /** @param {keyof Choices} name @param {number} least @param {number} most @param {number} value */
  const slider = (name, least, most, value) => (
    <label class="studio-slider">
      <span>{t[name]}</span>
      <input
        type="range"
        min={Math.min(least, value || least)}
        max={Math.max(most, value)}
        value={value}
        onInput={({ currentTarget }) => choose(name, +currentTarget.value)}
      />
      <span aria-hidden="true">{value || ""}</span>
    </label>
  );

  function reset() {
    setCrop(wholeOf(source));
    setChoices(AUTOMATIC);
  }

  function describe() {
    if (error) return describeFailure(error);
    if (!shown) return waitingText(t.working);
    return t.result(text.value.app.size(width, height), shown.palette.length, shown.exact);
  }

  return (
    <>
      <div class="studio-import">
        <div>
          <Cropper source={source} crop={crop} onChange={setCrop} />
        </div>
        <div>{shown && <Preview artwork={shown} />}</div>
      </div>
      <p class={error ? "error" : "muted"} aria-live="polite" aria-busy={!answer && !error}>
        {describe()}
      </p>
      <div>
        {slider("side", SIDES.least, SIDES.most, choices.side ?? Math.max(width, height))}
        {slider("inks", 1, MAX_INKS, inks)}
        {slider("threshold", 1, 256, choices.threshold ?? shown?.threshold ?? 128)}
      </div>
      <div class="row">
        <Button
          label={t.use}
          icon={Check}
          class="primary"
          disabled={!answer}
          onClick={() => answer && onUse(answer)}
        />
        <Button label={t.reset} onClick={reset} />
        {chooser}
      </div>
    </>
  );
}

/** @param {{artwork: Artwork}} props */
function Preview({ artwork: { picture, palette } }) {
  const { width, height } = sizeOf(picture);
  const thumbnail = useMemo(() => {
    const puzzle = puzzleOfPicture(picture, palette);
    return <Thumbnail puzzle={puzzle} marks={marksOfPicture(puzzle, picture)} />;
  }, [picture, palette]);
  return (
    <div
      role="img"
      aria-label={text.value.studio.import.preview}
      style={{ "--shape": width / height }}
    >
      {thumbnail}
    </div>
  );
}

/**
 * Hears of an image that is dropped or pasted anywhere on the screen. Other files are left alone.
 * @param {(image: Blob) => void} onImage
 */
export function useIncomingImages(onImage) {
  useLayoutEffect(() => {
    /** @param {Event} event @param {DataTransfer | null} data */
    function receive(event, data) {
      const image = [...(data?.files ?? [])].find(({ type }) => type.startsWith("image/"));
      if (!image) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      onImage(image);
    }
    /** @param {DragEvent} event */
    function allowDrop(event) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }
    const listening = new AbortController();
    // Capturing, so as to come before whatever opens puzzle files.
    const options = { signal: listening.signal, capture: true };
    addEventListener("dragover", allowDrop, options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  });
}

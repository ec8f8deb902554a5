import { useLayoutEffect } from "preact/hooks";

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

/** @import { Surface } from "./layout.js" */

/**
 * Reports a canvas's size in device pixels, now and whenever it or the pixel ratio changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(surface: Surface) => void} onChange
 * @param {AbortSignal} signal Stops watching.
 */
export function watchSurface(canvas, onChange, signal) {
  let last = "";
  function measure() {
    const ratio = devicePixelRatio;
    const { width, height } = canvas.getBoundingClientRect();
    const surface = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
    if (JSON.stringify(surface) === last) return;
    last = JSON.stringify(surface);
    onChange(surface);
  }
  // Moving the window to another screen changes the ratio and not the size.
  function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { signal, once: true });
    measure();
  }
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  watchRatio();
}

// Handles on a picture, which a pointer drags and the arrow keys nudge.

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {PointerEvent & {currentTarget: HTMLElement}} start
 * @param {(across: number, down: number) => void} onMove In CSS pixels from the start.
 * @param {() => void} [onEnd]
 */
export function followDrag(start, onMove, onEnd) {
  const handle = start.currentTarget;
  start.stopPropagation();
  handle.setPointerCapture(start.pointerId);
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => onMove(clientX - start.clientX, clientY - start.clientY);
  function stop() {
    handle.removeEventListener("pointermove", follow);
    onEnd?.();
  }
  handle.addEventListener("pointermove", follow);
  handle.addEventListener("lostpointercapture", stop, { once: true });
}

/**
 * How far a key moves a handle: a step, or with Shift a pixel. Null if it is no arrow.
 * @param {KeyboardEvent} event
 * @param {number} step
 */
export function arrowOf(event, step) {
  const arrow = ARROWS[event.key];
  if (!arrow) return null;
  event.preventDefault();
  return arrow.map((sign) => sign * (event.shiftKey ? 1 : Math.ceil(step)));
}

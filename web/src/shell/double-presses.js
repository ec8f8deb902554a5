// Many people click twice. The second press must not work whatever the first has put in its way:
// the board of a new screen, a dialog's backdrop, or Cancel.

const DOUBLE_MILLISECONDS = 400;
const DOUBLE_REACH = 24; // CSS pixels

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest("button, a, label") ?? target) : null;

export function ignoreStrayPresses() {
  /** @type {{x: number, y: number, time: number, control: Element | null} | null} */
  let first = null;
  let isStray = false;

  /** @param {MouseEvent} event */
  function meetsSomethingNew({ target }) {
    const control = controlOf(target);
    if (!first || control !== controlOf(document.elementFromPoint(first.x, first.y))) return false;
    return control !== first.control || Boolean(control?.hasAttribute("data-once"));
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    // A mouse counts its own clicks, but not in time for a canvas. Safari never counts taps.
    const isCounted = event.pointerType === "mouse" && !(event.target instanceof HTMLCanvasElement);
    isStray =
      !isCounted &&
      first !== null &&
      event.timeStamp - first.time < DOUBLE_MILLISECONDS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_REACH &&
      meetsSomethingNew(event);
    if (isStray) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.detail === 0) return; // from a key
    if (isStray || (event.detail === 2 && meetsSomethingNew(event))) {
      event.preventDefault();
      event.stopPropagation();
      first = null;
    } else {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      first = { x, y, time, control: controlOf(event.target) };
    }
  }

  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

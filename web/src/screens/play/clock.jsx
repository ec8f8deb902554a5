import { settings } from "../../storage/settings.js";
import { text } from "../../text/text.js";

/** @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} number */
  const padded = (number) => `${number}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {{session: import("../../game/session.js").Session}} props */
export function Clock({ session }) {
  if (!settings.value.timer) return null;
  return (
    <span class="clock" role="timer" aria-label={text.value.play.timer}>
      {clockTime(session.seconds.value)}
    </span>
  );
}

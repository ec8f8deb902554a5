import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { restoreAddress, setAddress } from "../sharing/navigation.js";
import { LinkError } from "../sharing/payload.js";
import { describeFailure } from "../text/failure.js";
import { text } from "../text/text.js";
import { warn } from "../widgets/notices.jsx";
import { ROUTES } from "./routes.jsx";

export const currentScreen = signal(/** @type {import("preact").VNode | null} */ (null));

let visits = 0;

/** Shows the screen that the address names, now and whenever it changes. */
export function followAddress() {
  addEventListener("hashchange", () => visit(location.hash));
  return visit(location.hash);
}

/** @param {string} fragment */
async function visit(fragment) {
  const thisVisit = ++visits;
  const [, name, rest] = /^#?\/?([^/]*)\/?(.*)$/.exec(fragment) ?? [];
  const t = text.value;
  if (!Object.hasOwn(ROUTES, name)) return refuse(t.failures.unknownAddress);
  try {
    const screen = await ROUTES[name](rest);
    if (thisVisit !== visits) return;
    warn("");
    setAddress(fragment);
    // The key gives every visit a fresh screen, even of the same kind.
    currentScreen.value = <Fragment key={thisVisit}>{screen}</Fragment>;
    scrollTo(0, 0);
  } catch (error) {
    if (thisVisit !== visits) return;
    await refuse(
      error instanceof LinkError ? describeFailure(error) : t.app.screenFailed,
      name !== "",
    );
  }
}

/** @param {string} message */
async function refuse(message, canGoHome = true) {
  if (currentScreen.value) restoreAddress();
  else if (canGoHome) await visit("#/");
  warn(message);
}

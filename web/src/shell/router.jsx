import { signal } from "@preact/signals";
import { Fragment, h } from "preact";
import { loadPlayScreen } from "../screens/play/play-screen.jsx";
import { LinkError } from "../sharing/links.js";
import { addressOf, parseAddress, ROUTES, restoreAddress, setAddress } from "../sharing/routes.js";
import { describeFailure } from "../text/failure.js";
import { text } from "../text/text.js";
import { warn } from "../widgets/notices.jsx";

/** @import { Carried, Route } from "../sharing/routes.js" */

/**
 * Each gets everything ready before anything changes, so that a bad link leaves the present screen
 * alone. Only the board is part of the first load.
 * @type {{[R in Route]: (carried: Carried[R]) => Promise<import("preact").VNode>}}
 */
const SCREENS = {
  home: async () => (await import("../screens/home/home-screen.jsx")).loadHomeScreen(),
  play: loadPlayScreen,
  enter: async (shared) =>
    (await import("../screens/enter/enter-screen.jsx")).loadEnterScreen(shared),
  studio: async (id) => (await import("../screens/studio/studio-screen.jsx")).loadStudioScreen(id),
  print: async (shared) =>
    h((await import("../screens/print/print-screen.jsx")).PrintScreen, shared),
  lab: async (shared) => h((await import("../screens/lab/lab-screen.jsx")).LabScreen, { shared }),
  learn: async (lesson) =>
    h((await import("../screens/learn/learn-screen.jsx")).LearnScreen, { lesson }),
};

/** @template {Route} R @param {{route: R, rest: string}} address */
const loadScreen = async ({ route, rest }) =>
  SCREENS[route](/** @type {Carried[R]} */ (await ROUTES[route](rest)));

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
  const address = parseAddress(fragment);
  const t = text.value;
  if (!address) return refuse(t.failures.unknownAddress);
  try {
    const screen = await loadScreen(address);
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
      address.route !== "home",
    );
  }
}

/** @param {string} message */
async function refuse(message, canGoHome = true) {
  if (currentScreen.value) restoreAddress();
  else if (canGoHome) await visit(addressOf("home"));
  warn(message);
}

import { effect } from "@preact/signals";
import { render } from "preact";
import { offlineState, startOffline } from "../offline/updates.js";
import { isEmbedded } from "../sharing/routes.js";
import { startSolver } from "../solver/client.js";
import { theme } from "../storage/settings.js";
import { followLanguage, text } from "../text/text.js";
import { Notices, notify } from "../widgets/notices.jsx";
import { OpenDialog } from "../widgets/open/open-dialog.jsx";
import { keepFocus } from "./focus.js";
import { holdWhileLeaving, SlowLoad } from "./leaving.jsx";
import { currentScreen, followAddress } from "./router.jsx";
import { ignoreStrayPresses } from "./stray-presses.js";

/** @param {HTMLElement} root */
export async function startApp(root) {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  await followLanguage(() => notify(text.value.app.languageFailed));
  effect(() => {
    document.documentElement.lang = text.value.language;
  });
  const app = await (isEmbedded() ? loadEmbed() : followAddress().then(() => <App />));
  root.replaceChildren();
  render(app, root);
  keepFocus(root);
  ignoreStrayPresses();
  text.subscribe(({ failures }) => failures.loadRefusals().catch(() => {}));
  if (isEmbedded()) return;
  holdWhileLeaving(root);
  // The screen comes first: nothing on it waits for these.
  startSolver();
  announceOffline();
  startOffline();
}

const loadEmbed = async () => (await import("../screens/play/embed/embed.jsx")).loadEmbed();

function App() {
  return (
    <>
      {currentScreen.value ?? <Notices />}
      <OpenDialog />
      <SlowLoad />
    </>
  );
}

function announceOffline() {
  let previous = offlineState.value;
  offlineState.subscribe((state) => {
    if (previous === "installing" && state === "ready") notify(text.value.app.offline.ready);
    previous = state;
  });
}

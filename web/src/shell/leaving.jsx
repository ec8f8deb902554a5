// A screen that is about to go takes no input, since whatever that opened would go with it.

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { preparations } from "../sharing/routes.js";
import { text } from "../text/text.js";
import { Button } from "../widgets/button.jsx";
import { isLoadingScreen, stay } from "./router.jsx";

const SLOW_MILLISECONDS = 1000;

const isLeaving = computed(() => preparations.value > 0 || isLoadingScreen.value);

/** @param {HTMLElement} root */
export function holdWhileLeaving(root) {
  // At once, and not with the next render. A modal dialog does not inherit it.
  isLeaving.subscribe((isHeld) => {
    for (const part of root.querySelectorAll(".screen, dialog"))
      part.toggleAttribute("inert", isHeld);
  });
  // Shortcuts are heard on the window, which is never inert.
  addEventListener("keydown", (event) => isLeaving.value && event.stopPropagation(), true);
}

/** Says why the screen does not answer, and frees it from a download that has stalled. */
export function SlowLoad() {
  const t = text.value.app;
  const isLoading = isLoadingScreen.value;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!isLoading) return;
    const timer = setTimeout(() => setSlow(true), SLOW_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isLoading]);
  return (
    <div class="slow-load" aria-live="polite">
      {isLoading && isSlow && (
        <p class="toast row">
          {t.screenLoading}
          <Button label={t.stay} onClick={stay} />
        </p>
      )}
    </div>
  );
}

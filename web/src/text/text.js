// The catalogue of interface text in the language in force. Japanese is fetched when it is wanted.

import { computed, signal } from "@preact/signals";
import { settings } from "../storage/settings.js";
import { en } from "./en/index.js";

/** @typedef {typeof en} Catalogue */

const wanted = computed(() => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  const best = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  return best?.startsWith("ja") ? "ja" : "en";
});

/** @type {import("@preact/signals").Signal<Catalogue>} */
export const text = signal(en);

/** Follows the language setting from now on. Resolves when the first catalogue is in place. */
export function followLanguage() {
  return new Promise((resolve) => {
    wanted.subscribe(async (language) => {
      // If the download fails, English is better than nothing.
      const japanese = language === "ja" && (await import("./ja/index.js").catch(() => null));
      if (language === wanted.peek()) text.value = japanese ? japanese.ja : en;
      resolve(undefined);
    });
  });
}

// The interface's text in the language in force. Only that language is fetched, and each screen's
// part only with the screen.

import { computed, signal } from "@preact/signals";
import { settings } from "../storage/settings.js";

/** @import { common, parts } from "./en/index.js" */
/** @typedef {keyof typeof parts} Part */
/**
 * @typedef {typeof common & {[Name in Part]:
 *   Awaited<ReturnType<(typeof parts)[Name]>> extends Record<Name, infer Text> ? Text : never}} Catalogue
 */

const LANGUAGES = { en: () => import("./en/index.js"), ja: () => import("./ja/index.js") };

const wanted = computed(() => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  const best = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  return best?.startsWith("ja") ? "ja" : "en";
});

/** Empty until `followLanguage` has resolved. */
export const text = signal(/** @type {Catalogue} */ ({}));

/** What is in place, and must stay so in another language. @type {Set<Part>} */
const loaded = new Set();
// One change at a time, so that a screen never opens during a switch with half of its text.
let changing = Promise.resolve();

/**
 * Follows the language setting from now on. Resolves when the first catalogue is in place.
 * @param {() => void} onFailure called when the language cannot be fetched, and another is shown
 * @returns {Promise<void>}
 */
export function followLanguage(onFailure) {
  wanted.subscribe((language) => {
    changing = changing.then(async () => {
      if (language !== wanted.peek()) return;
      try {
        await show(language, [...loaded]);
      } catch {
        if (!text.peek().language) await show(language === "en" ? "ja" : "en", []);
        onFailure();
      }
    });
  });
  return changing;
}

/**
 * Adds parts to the catalogue.
 * @param {readonly Part[]} names
 */
export async function loadText(names) {
  if (names.every((name) => loaded.has(name))) return;
  const loading = changing.then(() => show(text.peek().language, [...loaded, ...names]));
  changing = loading.catch(() => {});
  await loading;
}

/** @param {keyof typeof LANGUAGES} language @param {readonly Part[]} names */
async function show(language, names) {
  text.value = await loadCatalogue(language, names);
  for (const name of names) loaded.add(name);
}

/**
 * @param {keyof typeof LANGUAGES} language
 * @param {readonly Part[]} names
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(language, names) {
  const { common, parts } = await LANGUAGES[language]();
  return Object.assign({}, common, ...(await Promise.all(names.map((name) => parts[name]()))));
}

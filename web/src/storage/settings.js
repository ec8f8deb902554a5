// Settings are in localStorage, because the first paint needs them at once.

import { signal } from "@preact/signals";
import { isRecord } from "../game/shape.js";

const KEY = "nonogram-settings";
const VERSION = 1;

export const CHOICES = /** @type {const} */ ({
  language: ["auto", "en", "ja"],
  theme: ["auto", "light", "dark"],
});

export const ASSISTS = {
  dimClues: true,
  autoCross: false,
  highlight: true,
  runCounter: true,
  inkLetters: true,
  timer: true,
};

/** @typedef {{[Name in keyof CHOICES]: CHOICES[Name][number]} & typeof ASSISTS} Settings */
/** @typedef {typeof CHOICES} CHOICES */

/** @type {Settings} */
const DEFAULTS = { language: "auto", theme: "auto", ...ASSISTS };

export const settings = signal(load());

addEventListener("storage", (event) => {
  if (event.key === KEY) settings.value = load();
});

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings.value }));
  } catch {
    // They hold for this visit. Saving a game meets the same trouble, and warns of it.
  }
}

/** @returns {Settings} */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return {
      ...DEFAULTS,
      ...Object.fromEntries(Object.entries(isRecord(stored) ? stored : {}).filter(isSetting)),
    };
  } catch {
    return DEFAULTS;
  }
}

/** @param {[string, unknown]} entry */
function isSetting([name, value]) {
  if (name === "language" || name === "theme")
    return CHOICES[name].some((choice) => choice === value);
  return name in ASSISTS && typeof value === "boolean";
}

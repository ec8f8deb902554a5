import { computed, signal } from "@preact/signals";
import { settings } from "./settings.js";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  prefersDark.value = darkQuery.matches;
});

/** The theme in force: the one chosen, or else the system's. */
export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "auto") return chosen;
  return prefersDark.value ? "dark" : "light";
});

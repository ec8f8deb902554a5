import assert from "node:assert/strict";
import { test } from "node:test";
import { looksOf } from "../../web/src/text/hues.js";

const looks = (...colours) => looksOf(colours.map((colour) => ({ letter: "a", colour })));

test("an ink has its everyday name", () => {
  const names = {
    black: "#000000",
    grey: "#7f7f7f",
    white: "#ffffff",
    red: "#d62728",
    orange: "#ff7f0e",
    brown: "#8c564b",
    beige: "#d2b48c",
    yellow: "#f2b701",
    green: "#2ca02c",
    blue: "#1f77b4",
    purple: "#9467bd",
    pink: "#e377c2",
  };
  const hues = looks(...Object.values(names)).map(({ hue }) => hue);
  assert.deepEqual(hues, Object.keys(names));
});

test("inks of one hue are told apart by shade, or else by letter", () => {
  const shades = looks("#a6cee3", "#1a237e").map(({ shade }) => shade);
  assert.deepEqual(shades, ["light", "dark"]);
  assert.ok(looks("#1f77b4", "#2070c0").every(({ isShared }) => isShared));
  assert.ok(looks("#a6cee3", "#1f77b4", "#1a237e").every(({ isShared }) => isShared));
});

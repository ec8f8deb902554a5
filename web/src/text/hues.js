// Everyday names for inks, so that a hint can say "not red".

/** @import { Palette } from "../game/puzzle.js" */

/** @typedef {(typeof WHEEL)[number][1] | "black" | "grey" | "white" | "brown" | "beige"} Hue */
/**
 * @typedef {object} InkLook
 * @property {Hue} hue
 * @property {"light" | "dark" | null} shade Set when that tells two inks of one hue apart.
 * @property {boolean} isShared Whether only its letter tells it from another ink.
 */

// Where each hue ends on the colour wheel, in degrees.
const WHEEL = /** @type {const} */ ([
  [16, "red"],
  [42, "orange"],
  [68, "yellow"],
  [175, "green"],
  [255, "blue"],
  [300, "purple"],
  [340, "pink"],
  [360, "red"],
]);

const VISIBLE_SHADE = 0.12;

/** @param {InkLook} look @returns {string} */
export const inEnglish = ({ hue, shade }) => (shade ? `${shade} ${hue}` : hue);

/**
 * What hints call each ink. By default in English, which is how Python wants them.
 * @param {Palette} palette
 * @param {(colour: string, letter: string) => string} label
 * @returns {import("../solver/protocol").InkName[]}
 */
export const inkNames = (
  palette,
  colourOf = inEnglish,
  label = (colour, letter) => `${colour} (${letter})`,
) =>
  looksOf(palette).map((look, index) => {
    const labelled = label(colourOf(look), palette[index].letter);
    return { name: look.isShared ? labelled : colourOf(look), labelled };
  });

/** @param {Palette} palette @returns {InkLook[]} */
export function looksOf(palette) {
  const inks = palette.map(({ colour }) => measure(colour));
  return inks.map((ink) => {
    const alike = inks.filter((other) => other !== ink && other.hue === ink.hue);
    const lead = alike.length === 1 ? ink.lightness - alike[0].lightness : 0;
    const hasShades = ink.hue !== "black" && ink.hue !== "white";
    const shade = !hasShades || Math.abs(lead) < VISIBLE_SHADE ? null : lead > 0 ? "light" : "dark";
    return { hue: ink.hue, shade, isShared: alike.length > 0 && !shade };
  });
}

/** @param {string} colour @returns {{hue: Hue, lightness: number}} */
function measure(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255,
  );
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  if (most - least < 0.13) {
    return { hue: lightness < 0.25 ? "black" : lightness > 0.88 ? "white" : "grey", lightness };
  }
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((radians * 180) / Math.PI + 360) % 360;
  const hue = WHEEL.find(([end]) => degrees < end)?.[1] ?? "red";
  const isEarthy = hue === "orange" || (hue === "red" && degrees < 180 && most - least < 0.4);
  if (isEarthy && most < 0.72) return { hue: "brown", lightness };
  if (hue === "orange" && most - least < 0.35) return { hue: "beige", lightness };
  return { hue: hue === "red" && lightness > 0.72 ? "pink" : hue, lightness };
}

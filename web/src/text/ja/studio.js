/** @type {typeof import("../en/studio.js").studio} */
export const studio = {};

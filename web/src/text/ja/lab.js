/** @type {typeof import("../en/lab.js").lab} */
export const lab = {};

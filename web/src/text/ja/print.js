/** @type {typeof import("../en/print.js").print} */
export const print = {};

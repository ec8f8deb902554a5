/** @type {typeof import("../en/learn.js").learn} */
export const learn = {};

/** @type {typeof import("../en/home.js").home} */
export const home = {};

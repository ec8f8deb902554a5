/** @type {typeof import("../en/enter.js").enter} */
export const enter = {};

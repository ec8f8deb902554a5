/** @type {typeof import("../en/tutor.js").tutor} */
export const tutor = {};

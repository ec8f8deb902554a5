export const tutor = {};

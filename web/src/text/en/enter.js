export const enter = {};

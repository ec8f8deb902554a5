// The pictures of recent scans, as they came. They have a database of their own, which no export
// reads, and to which the service worker adds those that other apps share.

import { createStore, del, get, set } from "idb-keyval";

const store = createStore("nonogram-pictures", "pictures");

export const newPictureId = () => Date.now().toString(36);

/**
 * @param {string} id
 * @param {Blob} file
 * @returns {Promise<boolean>} Whether it is on the disk.
 */
export async function keepPicture(id, file) {
  try {
    // Safari's private tabs refuse to store a Blob.
    await set(id, { type: file.type, content: await file.arrayBuffer() }, store);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @returns {Promise<Blob | null>} */
export async function loadPicture(id) {
  try {
    const { type, content } = await get(id, store);
    return new Blob([content], { type });
  } catch {
    return null;
  }
}

/** @param {string} id */
export async function removePicture(id) {
  try {
    await del(id, store);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

import { useState } from "preact/hooks";

/**
 * How far the reader has got through an explanation. A new subject starts again from 0.
 * @param {unknown} subject
 * @returns {[page: number, turnTo: (page: number) => void]}
 */
export function usePage(subject) {
  const [place, setPlace] = useState({ subject, page: 0 });
  return [place.subject === subject ? place.page : 0, (page) => setPlace({ subject, page })];
}

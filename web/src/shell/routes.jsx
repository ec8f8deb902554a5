// Which screen each address opens. Released addresses must keep working.

import { loadPlayScreen } from "../screens/play/play-screen.jsx";
import { readLine, readPuzzle } from "../sharing/links.js";

/**
 * Each takes what follows its name in the address, and gets everything ready before anything
 * changes, so that a bad link leaves the present screen alone.
 * @type {Record<string, (rest: string) => Promise<import("preact").VNode>>}
 */
export const ROUTES = {
  async ""() {
    const { loadHomeScreen } = await import("../screens/home/home-screen.jsx");
    return loadHomeScreen();
  },
  async play(payload) {
    return loadPlayScreen(await readPuzzle(payload));
  },
  async print(payload) {
    const shared = await readPuzzle(payload);
    const { PrintScreen } = await import("../screens/print/print-screen.jsx");
    return <PrintScreen {...shared} />;
  },
  async enter(payload) {
    const shared = payload ? await readPuzzle(payload) : null;
    const { loadEnterScreen } = await import("../screens/enter/enter-screen.jsx");
    return loadEnterScreen(shared);
  },
  async studio(id) {
    const { loadStudioScreen } = await import("../screens/studio/studio-screen.jsx");
    return loadStudioScreen(id);
  },
  async lab(payload) {
    const line = payload ? await readLine(payload) : null;
    const { LabScreen } = await import("../screens/lab/lab-screen.jsx");
    return <LabScreen shared={line} />;
  },
  async learn(lesson) {
    const { LearnScreen } = await import("../screens/learn/learn-screen.jsx");
    return <LearnScreen lesson={lesson} />;
  },
};

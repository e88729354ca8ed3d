// The engine answers one request at a time, and work that nobody is waiting for keeps out of its way.

import { pause } from "./site.js";

const FRAME_PATIENCE_MS = 100; // a hidden page draws no frames
const TURN_PATIENCE_MS = 300;

let last = Promise.resolve();

/** Runs `work` when all that was asked before it has ended. */
export const inTurn = (work) => (last = last.then(work, work));

/** Resolves when what has been changed on the page is on the screen. */
export const drawn = () =>
  new Promise((resolve) => {
    const patience = setTimeout(resolve, FRAME_PATIENCE_MS);
    requestAnimationFrame(() => {
      clearTimeout(patience);
      setTimeout(resolve);
    });
  });

/** Resolves when a tap that is being answered has been drawn. */
export const afterTaps = () => Promise.race([last.then(drawn, drawn), pause(TURN_PATIENCE_MS)]);

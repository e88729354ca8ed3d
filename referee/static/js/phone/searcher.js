// A second worker, for searching beside a board. Building the search index takes seconds, for
// which no tap should wait. It gives its memory back when it has been left alone.

import { Python } from "./python.js";

const IDLE_MS = 20 * 60_000;
const FIRST_SIGN_MS = 8000; // scripts that the cache has dropped need the network, which may hang

let starting;
let idle;
let lastSearch = Promise.resolve();

/** Resolves to nothing if a second worker can't run. Rejects if `signal` is aborted meanwhile. */
export function searchApart(runtime, request, signal) {
  const run = async () => {
    const python = await (starting ??= start(runtime));
    signal?.throwIfAborted(); // of all that was typed while it started, only the last is wanted
    clearTimeout(idle);
    const reply = await python?.answer(request).catch(() => {});
    const stop = () => {
      python?.stop();
      starting = undefined;
    };
    if (reply) idle = setTimeout(stop, IDLE_MS);
    else stop();
    return reply;
  };
  return (lastSearch = lastSearch.then(run, run));
}

async function start(runtime) {
  const python = new Python(runtime);
  if ((await python.start({ firstSignMs: FIRST_SIGN_MS }).catch(() => {})) === "ready") return python;
  python.stop();
}

// One worker that runs the app's Python (worker.js), as the page sees it.

import { ROOT, STORAGE } from "./site.js";

const SILENCE_MS = 60_000; // after which a worker that is starting is given up

export class Python {
  #worker;
  #runtime;
  #callers = []; // in the order in which they will be answered

  constructor(runtime) {
    this.#runtime = runtime;
    this.#worker = new Worker(ROOT + runtime.worker, { type: "module" });
  }

  /**
   * Resolves to "ready", or to "unable" for good. Rejects if a download fails, or if the worker
   * gives no sign of life within `firstSignMs`.
   */
  start({ showProgress = () => {}, firstSignMs = SILENCE_MS }) {
    this.#worker.postMessage({ runtime: this.#runtime, root: ROOT, storage: STORAGE });
    return new Promise((resolve, reject) => {
      let silence = setTimeout(reject, firstSignMs);
      this.#worker.onerror = reject;
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(silence);
        if (!data.outcome) {
          silence = setTimeout(reject, SILENCE_MS);
          return showProgress(data.loaded);
        }
        this.#worker.onmessage = ({ data }) => this.#callers.shift()(data);
        if (data.outcome === "failed") reject(new Error("The runtime could not be fetched."));
        else resolve(data.outcome);
      };
    });
  }

  /** `news` are games for it to hold from now on, and `gone` the ids of those to drop. */
  async answer(request, news = [], gone = []) {
    this.#worker.postMessage({ request, news: JSON.stringify(news), gone });
    const reply = await new Promise((resolve) => this.#callers.push(resolve));
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  stop() {
    this.#worker.terminate();
    for (const resolve of this.#callers.splice(0)) resolve({ error: "The worker was stopped." });
  }
}

// Where the site is, and whether its server answers. docs/offline.md says how these modules fit.

const { dataset } = document.querySelector("link[rel=manifest]");

/** The path of the site's top, ending in a slash. */
export const ROOT = new URL(dataset.root, location).pathname;
/** A site from `referee build`, which has files but no server. */
export const IS_STATIC = "static" in dataset;
/** Begins the name of everything stored, since several sites may share an origin. */
export const STORAGE = `referee ${ROOT}`;
/** The last of these came to Safari with the WebAssembly that Pyodide needs. */
export const CAN_RUN_ENGINE = ["WebAssembly", "Worker", "DecompressionStream"].every((name) => window[name]);

export const language = () => document.querySelector("link[rel=manifest]").dataset.language;
export const pathOf = (url) => new URL(url, location).pathname.slice(ROOT.length).replace(/\/$/, "");
export const isSearch = (url) => /^[^/]+\/search$/.test(pathOf(url));
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The game that an address belongs to, and which of its pages it is: "" for the table. */
export function gameAt(url) {
  const [, id, page] = pathOf(url).match(/^[^/]+\/games\/([\w-]{22})(?:\/(.*))?$/) ?? [];
  return { id, page: page ?? "" };
}

/** What the status line shows. Listen for "phone" on the document to hear of changes. */
export const state = { down: false, failing: false, engine: "idle", loaded: 0, unsent: [], unsaved: false };

export function report(changes) {
  Object.assign(state, changes);
  document.dispatchEvent(new Event("phone"));
}

export const PATIENCE_MS = 3000;

/** The server's whole reply. Rejects if there is none in time: bad Wi-Fi hangs, rather than fails. */
export async function fromServer(url, options = {}, patienceMs = PATIENCE_MS) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), patienceMs);
  options.signal?.addEventListener("abort", () => limit.abort());
  try {
    const reply = await fetch(url, { ...options, signal: limit.signal });
    await reply.clone().arrayBuffer();
    // A proxy answers for a server that it can't reach.
    if (reply.status === 502 || reply.status === 504) throw new Error(reply.statusText);
    if (state.down) report({ down: false });
    return reply;
  } catch (error) {
    if (options.signal?.aborted) throw error;
    report({ down: true });
    throw new Error("The server can't be reached.", { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** A small note in localStorage. A browser may refuse storage, and then nothing is remembered. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`${STORAGE} ${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`${STORAGE} ${name}`, JSON.stringify(value));
  } catch {}
}

/** Random and fit for an address. Plain http has no crypto.randomUUID. */
export function newId(length = 22) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => letters[number % letters.length]).join("");
}

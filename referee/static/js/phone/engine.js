// The app's own Python, in a worker. It answers requests as the server would, from the games
// kept in this browser, and nothing that it changes is shown before it is stored.

import * as games from "./games.js";
import { keepApp, savedIndex } from "./saving.js";
import { CAN_RUN_ENGINE, ROOT, STORAGE, fromServer, gameAt, report, state } from "./site.js";
import { sync } from "./sync.js";

const INDEX_PATIENCE_MS = { saved: 1500, unsaved: 30_000 };
const SILENCE_MS = 60_000; // after which a worker that is starting is given up
const TABLE_PARTS = ["", "board", "tap", "recent"]; // which need no game but their own
const DRAWING_MS = 100; // the screen comes before the server
const MOST_REDIRECTS = 5;

const held = new Map(); // the edition of each game that the worker has
let starting;
let worker;
let lastRequest = Promise.resolve();

/**
 * Resolves to whether the engine runs. `state.engine` then says "ready", or why not: "unable"
 * for good, or "failed" for a download that the next call tries again.
 */
export function start({ preferSaved = false } = {}) {
  starting ??= load(preferSaved || state.down).then(
    (engine) => {
      report({ engine });
      if (engine === "ready") keepApp().catch(() => {});
      return engine === "ready";
    },
    () => {
      stop();
      return false;
    },
  );
  return starting;
}

function stop() {
  worker?.terminate();
  worker = starting = undefined;
  held.clear();
  report({ engine: "failed" });
}

async function load(preferSaved) {
  if (!CAN_RUN_ENGINE) return "unable";
  const saved = await savedIndex();
  const fresh = async () => {
    const patience = INDEX_PATIENCE_MS[saved ? "saved" : "unsaved"];
    return (await fromServer(`${ROOT}runtime/index.json`, { cache: "no-cache" }, patience)).json();
  };
  if (!saved) return boot(await fresh());
  return preferSaved ? boot(saved) : fresh().then(boot).catch(() => boot(saved));
}

function boot({ runtime }) {
  if (!runtime) return "unable";
  report({ engine: "loading", loaded: 0 });
  worker?.terminate();
  worker = new Worker(ROOT + runtime.worker, { type: "module" });
  worker.postMessage({ runtime, root: ROOT, storage: STORAGE });
  let silence;
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      clearTimeout(silence);
      if (data.outcome) return data.outcome === "failed" ? reject() : resolve(data.outcome);
      silence = setTimeout(reject, SILENCE_MS);
      report({ loaded: data.loaded });
    };
  });
}

/** Like `fetch`. Rejects if the engine can't run. */
export async function ask(url, options = {}) {
  if (!(await start())) throw new Error("The engine can't run.");
  const asked = new Request(url, options);
  const languages = navigator.languages.join(",");
  const headers = { ...Object.fromEntries(asked.headers), "accept-language": languages };
  let request = { url: asked.url, method: asked.method, headers, body: await asked.arrayBuffer() };
  for (let hops = 0; ; hops++) {
    const run = () => answerAndStore(request);
    const { status, headers: fields, body } = await (lastRequest = lastRequest.then(run, run));
    const reply = new Response(body.length ? body : null, { status, headers: fields });
    const next = reply.headers.get("Location");
    if (!next || hops === MOST_REDIRECTS) {
      return Object.defineProperties(reply, { url: { value: request.url }, redirected: { value: hops > 0 } });
    }
    request = { url: new URL(next, request.url).href, method: "GET", headers, body: new ArrayBuffer(0) };
  }
}

/** Whether the engine's last answer about a game was from these very rows. */
export const hasSeen = (game) => held.get(game.id) === game.edition;

async function answerAndStore(request) {
  const { id, page } = gameAt(request.url);
  const alone = id && TABLE_PARTS.includes(page);
  const found = alone ? [await games.getQuickly(id)] : await games.all();
  const present = new Map(found.filter((game) => game && !game.deleted).map((game) => [game.id, game]));
  const gone = [...held.keys()].filter((one) => !present.has(one) && (!alone || one === id));
  const news = [...present.values()].filter((game) => !hasSeen(game));
  const reply = await call({ request, news: JSON.stringify(news), gone });
  for (const one of gone) held.delete(one);
  for (const game of news) held.set(game.id, game.edition);
  const stored = await store(JSON.parse(reply.changes), present);
  return stored ? reply : answerAndStore(request); // on what another tab has made of the game
}

async function store(changes, before) {
  for (const { id } of changes) held.set(id, null); // the worker is ahead until they are stored
  for (const { id, rows, deleted, rematchOf } of changes) {
    const after = await games.update(id, (game) => {
      if (game?.edition !== before.get(id)?.edition && !game?.deleted) return;
      if (deleted) return games.isWaiting({ ...game, deleted }) ? { ...game, deleted } : null;
      if (before.has(id)) return games.withRows(game, [...game.rows, ...rows]);
      return games.withRows({ id, created: Date.now(), rematchOf, confirmed: 0 }, rows);
    });
    if (after === undefined && (before.has(id) || changes.length === 1)) return false;
    if (!deleted) held.set(id, after?.edition);
    if (!before.has(id)) games.makeRoom();
  }
  if (changes.length) setTimeout(sync, DRAWING_MS);
  return true;
}

function call(message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (!data.error) return resolve(data);
      stop();
      reject(new Error(data.error));
    };
  });
}

// The app's own Python, in a worker. It answers requests as the server would, from the games
// kept in this browser, and stores what a request has changed before the reply is given.

import * as games from "./games.js";
import { Python } from "./python.js";
import { keepApp, savedIndex } from "./saving.js";
import { searchApart } from "./searcher.js";
import { CAN_RUN_ENGINE, ROOT, fromServer, gameAt, isSearch, report, state } from "./site.js";
import { sync } from "./sync.js";
import { inTurn } from "./turns.js";

const INDEX_PATIENCE_MS = { saved: 1500, unsaved: 30_000 };
const TABLE_PARTS = ["", "board", "tap", "recent"]; // which need no game but their own
const MOST_REDIRECTS = 5;

const held = new Map(); // the edition of each game that the worker has
let starting;
let runtime;
let python;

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
  python?.stop();
  python = starting = undefined;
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

function boot(index) {
  runtime = index.runtime;
  if (!runtime) return "unable";
  report({ engine: "loading", loaded: 0 });
  python?.stop();
  python = new Python(runtime);
  return python.start({ showProgress: (loaded) => report({ loaded }) });
}

/**
 * Like `fetch`. Rejects if the engine can't run. A caller that has stored the request itself may
 * give `options.preview`, to draw the answer's text. The changes are stored once it has settled.
 */
export async function ask(url, options = {}) {
  if (!(await start())) throw new Error("The engine can't run.");
  let request = await plainRequest(url, options);
  for (let hops = 0; ; hops++) {
    const { status, headers, body } = await answer(request, options);
    const reply = new Response(body.length ? body : null, { status, headers });
    const next = reply.headers.get("Location");
    if (!next || hops === MOST_REDIRECTS) {
      return Object.defineProperties(reply, { url: { value: request.url }, redirected: { value: hops > 0 } });
    }
    request = { ...request, url: new URL(next, request.url).href, method: "GET", body: new Uint8Array() };
  }
}

/** As data that a worker can be sent. */
async function plainRequest(url, options) {
  const asked = new Request(url, options);
  const headers = { ...Object.fromEntries(asked.headers), "accept-language": navigator.languages.join(",") };
  // Reading a request's body would make a tap wait its turn behind the drawing of a frame.
  const body = options.body instanceof FormData ? await asked.arrayBuffer() : new TextEncoder().encode(options.body ?? "");
  return { url: asked.url, method: asked.method, headers, body };
}

async function answer(request, { signal, preview }) {
  if (isSearch(request.url) && document.querySelector(".board")) {
    const reply = await searchApart(runtime, request, signal);
    if (reply) return reply;
  }
  return inTurn(() => {
    signal?.throwIfAborted();
    return answerAndStore(request, preview);
  });
}

/** Whether the engine's last answer about a game was from these very rows. */
export const hasSeen = (game) => held.get(game.id) === game.edition;

async function answerAndStore(request, preview) {
  const { id, page } = gameAt(request.url);
  const alone = id && TABLE_PARTS.includes(page);
  const found = alone ? [await games.getQuickly(id)] : await games.all();
  const present = new Map(found.filter((game) => game && !game.deleted).map((game) => [game.id, game]));
  const gone = [...held.keys()].filter((one) => !present.has(one) && (!alone || one === id));
  const news = [...present.values()].filter((game) => !hasSeen(game));
  const reply = await python.answer(request, news, gone).catch((error) => {
    stop();
    throw error;
  });
  for (const one of gone) held.delete(one);
  for (const game of news) held.set(game.id, game.edition);
  if (preview && reply.status === 200) await preview(new TextDecoder().decode(reply.body));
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
  if (changes.length) sync();
  return true;
}

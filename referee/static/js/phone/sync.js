// Sends the server the rows that it lacks, and takes in those that the phone lacks.
// Any request may be repeated: the server recognises what it already has (store/merging.py).

import * as games from "./games.js";
import { IS_STATIC, ROOT, fromServer, language, newId, pause, report, state } from "./site.js";
import { afterTaps } from "./turns.js";

const PATIENCE_MS = 8000;
const RETRY_MS = 2000;
const TROUBLES = ["diverged", "refused", "handed-over", "gone"];

const toPull = new Set();
const exchangedAt = new Map();
let running;
let nextRound;
let retry;

/**
 * Exchanges rows for every game that is waiting, and for this one in any case.
 * Resolves when a round that began after the call has ended, however it went.
 */
export function sync(id) {
  if (IS_STATIC) return Promise.resolve();
  if (id) toPull.add(id);
  nextRound ??= Promise.resolve(running).then(() => {
    nextRound = undefined;
    return (running = round());
  });
  return nextRound;
}

/** How long ago the server was last asked about a game, in milliseconds. */
export const sinceExchange = (id) => performance.now() - (exchangedAt.get(id) ?? -Infinity);

async function round() {
  clearTimeout(retry);
  await afterTaps();
  // Oldest first, so that a rematch finds the game before it.
  const due = (await games.waiting()).filter(({ trouble }) => !trouble).map(({ id }) => id);
  const ids = new Set([...due, ...toPull]);
  toPull.clear();
  for (const id of ids) {
    try {
      while (await exchange(id));
    } catch {
      if (state.down) break;
    }
  }
  if ((await games.waiting()).some(({ trouble }) => !trouble)) retry = setTimeout(sync, RETRY_MS);
}

/** Whether there is more to send at once. */
async function exchange(id) {
  const game = await games.get(id);
  const since = game?.confirmed ?? 0;
  if (!since && (await isStillToSend(game?.rematchOf))) return false;
  const rows = game?.rows.slice(since) ?? [];
  const { rematchOf, insist, deleted } = game ?? {};
  const body = JSON.stringify({ since, last: game?.rows[since - 1], rows, rematchOf, insist, deleted });
  const headers = { "Content-Type": "application/json", Accept: "application/json" };
  const url = `${ROOT}${language()}/games/${id}/sync`;
  exchangedAt.set(id, performance.now());
  const reply = await fromServer(url, { method: "POST", headers, body }, PATIENCE_MS);
  const answer = await reply.json();
  await afterTaps();
  const failing = !reply.ok && answer.error;
  if (failing !== state.failing) report({ failing });
  if (!reply.ok) return false;
  const after = await games.update(id, (now) => {
    if ((now?.confirmed ?? 0) !== since || now?.deleted !== deleted) return; // another tab got in first
    if (!now) return game ? undefined : adopted(id, answer);
    return game && merged(now, answer);
  });
  if (after && !game) await games.makeRoom();
  return Boolean(after && after.confirmed !== since && !after.trouble && games.isWaiting(after));
}

/** A rematch that came before its game would lose its tie to it. */
async function isStillToSend(id) {
  const game = id && (await games.get(id));
  return Boolean(game && !game.confirmed && !game.trouble);
}

function adopted(id, { state, rows, rematchOf }) {
  if (state !== "ok") return;
  return games.withRows({ id, created: Date.now(), rematchOf, confirmed: rows.length }, rows);
}

/** The game after the server's answer. More rows may have been added to it since they were sent. */
function merged(game, answer) {
  if (answer.state === "again") return;
  if (game.deleted) return null;
  if (answer.state === "unknown-version") return { ...game, confirmed: 0 };
  const agreed = game.rows.slice(0, game.confirmed);
  const taken = game.rows.slice(game.confirmed, game.confirmed + answer.taken);
  const left = game.rows.slice(game.confirmed + answer.taken);
  const trouble = TROUBLES.includes(answer.state) ? answer : undefined;
  if (answer.state === "handed-over" && !games.unsentEntries({ rows: left, confirmed: 0 })) return null;
  if (!answer.rows) return { ...game, trouble, confirmed: agreed.length + taken.length };
  // Entries made here meanwhile don't follow from the server's news. The next round says so.
  if (answer.ahead && left.length) return;
  if (!answer.rows.length && !taken.length && !trouble && !game.trouble) return;
  const settled = { ...game, trouble, confirmed: agreed.length + answer.rows.length };
  if (!left.length) delete settled.insist;
  return sameRows(taken, answer.rows) ? settled : games.withRows(settled, [...agreed, ...answer.rows, ...left]);
}

function sameRows(ours, theirs) {
  const text = (rows) => JSON.stringify(rows.map((row) => row.slice(0, 3)));
  return text(ours) === text(theirs);
}

/** Whether the server answers promptly and has everything, so that its pages can be trusted. */
export async function serverIsCurrent(patienceMs = 1500) {
  if (IS_STATIC) return false;
  const ping = fromServer(`${ROOT}ping`, { cache: "no-store" }, patienceMs);
  const settled = Promise.all([ping, sync()]).then(() => state.unsent.every(({ trouble }) => trouble));
  return Promise.race([settled.catch(() => false), pause(patienceMs)]);
}

// What the referee may decide when the two sides differ. Nothing is dropped by either.

/** Has the server keep the refused entries in its log, marked as not fitting. */
export async function insist(id) {
  await games.update(id, (game) => game && { ...game, insist: true, trouble: undefined });
  await sync();
}

/** Makes the phone's copy a game of its own, and leaves the server's as it is. Gives the new id. */
export async function split(id) {
  const game = await games.get(id);
  const rows = game.rows.filter(([kind]) => !kind.startsWith("rematch"));
  const copy = games.withRows({ id: newId(), created: Date.now(), confirmed: 0, insist: true }, rows);
  await games.update(copy.id, () => copy);
  if (!state.unsaved) await games.update(id, (now) => (now?.edition === game.edition ? null : undefined));
  await sync();
  // A full store has the copy only in memory, so the first is kept until the server has it.
  if (!state.unsaved) await games.update(id, (now) => (now?.edition === game.edition ? null : undefined));
  return copy.id;
}

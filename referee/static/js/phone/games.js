// The games kept in this browser. Each is a copy of a journal:
//
//   id, created, rematchOf
//   rows       [kind, text, entry, request id] for each version, as in store/rows.py
//   confirmed  how many of the rows the server is known to have
//   edition    changes whenever the rows do
//   trouble    the server's last answer, if the referee has to decide something
//   insist     the server is to keep entries that its rules refuse
//   deleted    it was deleted here, and the server has yet to hear

import { inStore, result } from "./database.js";
import { IS_STATIC, STORAGE, newId, remember, report, state } from "./site.js";

const BOOKKEEPING = ["start", "key", "rematch", "rematch-of"];
const MOST_COPIES = 60; // of games that the server has whole

// What a full or refused store couldn't take lives here, with the stored edition that it replaces.
const unsaved = new Map();
let lastUpdate = Promise.resolve();
let lastSeen;

export const versionOf = (game) => game.rows.length - 1;
export const unsentEntries = (game) =>
  game.rows.slice(game.confirmed).filter(([kind]) => !BOOKKEEPING.includes(kind)).length;
export const isWaiting = (game) =>
  !IS_STATIC && Boolean(game.confirmed < game.rows.length || game.deleted || game.trouble);
export const withRows = (game, rows) => ({ ...game, rows, edition: newId() });

const read = (store, use) => inStore(STORAGE, store, "readonly", (one) => result(use(one))).catch(() => {});
const write = (store, use) => inStore(STORAGE, store, "readwrite", use);

/** What worker.js keeps beside the games, to start more quickly. */
export const forgetBytecode = () => write("compiled", (bytecode) => bytecode.clear()).catch(() => {});

export async function get(id) {
  return (lastSeen = unsaved.has(id) ? unsaved.get(id).game : await read("games", (games) => games.get(id)));
}

/** Spares a tap the reading of a long game. If another tab has changed it, `update` finds out. */
export const getQuickly = (id) => (lastSeen?.id === id ? lastSeen : get(id));

function withUnsaved(stored = []) {
  const games = [...stored.filter(({ id }) => !unsaved.has(id)), ...Array.from(unsaved.values(), ({ game }) => game)];
  return games.filter(Boolean).sort((one, other) => one.created - other.created);
}

/** Oldest first. */
export const all = async () => withUnsaved(await read("games", (games) => games.getAll()));

const unsentOf = (game) => ({ id: game.id, entries: unsentEntries(game), trouble: game.trouble });

function reportUnsent(unsent) {
  if (JSON.stringify(unsent) !== JSON.stringify(state.unsent)) report({ unsent });
}

/** Those that the server lacks something of, oldest first. */
export async function waiting() {
  const games = withUnsaved(await read("games", (stored) => stored.index("waiting").getAll())).filter(isWaiting);
  reportUnsent(games.filter(({ deleted }) => !deleted).map(unsentOf));
  return games;
}

/**
 * Changes a game, with no other tab coming between the reading and the writing. `change` gives
 * the new game, null to remove it, or undefined to leave it. That is also what this resolves to.
 */
export function update(id, change) {
  const run = () => updateNow(id, change);
  return (lastUpdate = lastUpdate.then(run, run));
}

async function updateNow(id, change) {
  let kept = unsaved.get(id);
  let changed;
  try {
    await write("games", async (games) => {
      const stored = await result(games.get(id));
      kept ??= { game: stored, replaces: stored?.edition };
      changed = { game: change(kept.game ?? undefined) };
      if (changed.game === undefined) return;
      if (kept.replaces !== stored?.edition) throw new Error("Another tab has stored its own entries.");
      if (changed.game) games.put({ ...changed.game, waiting: isWaiting(changed.game) ? 1 : undefined });
      else games.delete(id);
    });
    if (changed.game !== undefined) unsaved.delete(id);
  } catch {
    forgetBytecode(); // room for the next try
    changed ??= { game: change(kept?.game ?? undefined) };
    if (changed.game !== undefined) unsaved.set(id, { replaces: kept?.replaces, game: changed.game });
  }
  lastSeen = changed.game;
  if (changed.game === null) forgetScreen(id);
  if (changed.game && !changed.game.deleted && isWaiting(changed.game)) {
    reportUnsent([...state.unsent.filter((one) => one.id !== id), unsentOf(changed.game)]);
  }
  const atRisk = [...unsaved.values()].some(({ game }) => game && (IS_STATIC || isWaiting(game)));
  if (atRisk !== state.unsaved) report({ unsaved: atRisk });
  return changed.game;
}

/** Call when a game first comes to this browser. */
export async function makeRoom() {
  remember("games", true);
  navigator.storage?.persist?.();
  if (IS_STATIC) return;
  for (const { id } of (await all()).slice(0, -MOST_COPIES)) {
    await update(id, (game) => (game && !isWaiting(game) ? null : undefined));
  }
}

// The table's page as it last looked, to show while the engine starts.

export const screenOf = (id) => read("screens", (screens) => screens.get(id));
export const keepScreen = (id, screen) => write("screens", (screens) => screens.put(screen, id)).catch(() => {});
export const forgetScreen = (id) => write("screens", (screens) => screens.delete(id)).catch(() => {});

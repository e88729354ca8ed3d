// The quiet line that says what the server hasn't got, and how far the engine has loaded.

import { ROOT, gameAt, language, state } from "./site.js";

const LATE_MS = 1200; // on a good network an entry is sent before anyone need hear of it

let lateness;
let isLate = false;

/** Whether something has been waiting to be sent for a while. */
function hasWaited() {
  if (!state.unsent.length) {
    clearTimeout(lateness);
    [lateness, isLate] = [undefined, false];
  } else {
    lateness ??= setTimeout(() => {
      isLate = true;
      showStatus();
    }, LATE_MS);
  }
  return isLate || state.down;
}

export function showStatus() {
  const status = document.getElementById("sync");
  if (!status) return;
  const here = state.unsent.find(({ id }) => id === gameAt(location).id);
  const troubled = here?.trouble ? here : state.unsent.find(({ trouble, entries }) => trouble && entries);
  const entries = state.unsent.reduce((sum, game) => sum + game.entries, 0);
  const atTable = Boolean(document.getElementById("board")) && Boolean(gameAt(location).id);
  const counts = hasWaited() && !troubled;
  const shown = {
    loading: state.engine === "loading",
    unsaved: state.unsaved,
    trouble: troubled,
    unsent: counts && entries > 0,
    "new-game": counts && !entries && state.unsent.some(({ trouble }) => !trouble),
    down: state.down && atTable,
    behind: state.down && atTable && !document.querySelector("[data-referee]"),
    failing: state.failing && !state.down && atTable,
    "keep-open": state.down && atTable && state.engine === "ready" && !isSecureContext,
  };
  for (const part of status.querySelectorAll("[data-when]")) part.toggleAttribute("hidden", !shown[part.dataset.when]);
  const line = status.querySelector(".sync-line");
  if (line.querySelector("span:not([hidden])")) line.hidden = false;
  Object.assign(status.dataset, { engine: state.engine, unsent: entries, games: state.unsent.length });
  status.querySelector("progress").value = state.loaded;
  if (shown.unsent) status.querySelector("[data-count]").textContent = entries;
  status.querySelector("[data-when=failing]").textContent = state.failing || "";
  if (troubled) status.querySelector("[data-when=trouble]").href = `${ROOT}${language()}/games/${troubled.id}`;
}

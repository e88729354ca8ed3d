// The table screen. Without this script the same buttons work as an ordinary form.

import { isReferee } from "./board.js";
import { enter, isBusy, openPanel, poll } from "./connection.js";
import { aimAt, blindEntry, isCutOff, says } from "./cut-off.js";
import { wireTaps } from "./taps.js";
import { wireViews } from "./views.js";

const POLL_MS = 1000;
const REFEREE_POLL_MS = 2000; // each tap is answered with the board anyway

const seatOf = (button) => (button?.dataset.seat ? Number(button.dataset.seat) : null);
const table = {
  isBusy,
  openPanel(path, button) {
    if (!isCutOff()) return openPanel(path, seatOf(button));
    if (isReferee()) aimAt(seatOf(button));
  },
  enter(fields, button) {
    if (isCutOff()) return aimAt(seatOf(button));
    return enter({ fields, ...(fields.step ? { says: says("step"), effects: [] } : JSON.parse(button.dataset.entry)) });
  },
};
wireTaps(table);
wireViews(table);

document.getElementById("cut-off").addEventListener("click", (event) => {
  const button = event.target.closest("[data-intent]");
  if (!button) return;
  if (button.dataset.intent) enter(blindEntry(button.dataset.intent));
  aimAt(null);
});

// Only https and localhost have wake locks, and one ends whenever the page is hidden.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

async function keepPolling() {
  await poll();
  setTimeout(keepPolling, isReferee() && !isCutOff() ? REFEREE_POLL_MS : POLL_MS);
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("online", poll);
addEventListener("offline", poll);
keepAwake();
keepPolling();

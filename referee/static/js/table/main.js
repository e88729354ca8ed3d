// The table screen. Without this script the same buttons work as an ordinary form.

import { form, isReferee, showLog } from "./board.js";
import { enter, isBusy, openPanel, poll } from "./connection.js";
import { aimAt, blindEntry, isCutOff, says } from "./cut-off.js";

const POLL_MS = 1000;
const REFEREE_POLL_MS = 2000; // each tap is answered with the board anyway
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

// The answer to a tap can be quicker than a finger's bounce, which would then land on the next board.
let lastTap = { timeStamp: -Infinity };
function isDoubleTap(tap) {
  const apart = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY);
  const bounced = tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PX;
  lastTap = tap;
  return bounced;
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (isDoubleTap(event) || isBusy() || document.querySelector("dialog[open]")) return;
  const seat = button.dataset.seat ? Number(button.dataset.seat) : null;
  if (isCutOff()) {
    if (isReferee()) aimAt(seat);
    return;
  }
  button.classList.add("taken");
  const fields = { [button.name]: button.value };
  if (button.name === "step") enter({ fields, says: says("step"), effects: [] });
  else if (button.dataset.entry) enter({ fields, ...JSON.parse(button.dataset.entry) });
  else openPanel(button.value, seat);
});

document.getElementById("cut-off").addEventListener("click", (event) => {
  const button = event.target.closest("[data-intent]");
  if (!button || isDoubleTap(event)) return;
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
addEventListener("resize", showLog);
keepAwake();
showLog();
keepPolling();

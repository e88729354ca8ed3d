// Keeps a club's board up to date, awake, and within the screen.

import { patience } from "./patience.js";

const POLL_MS = 2000;
const SMALLEST = 0.5;

const parts = document.querySelector("[data-board]");
const page = document.documentElement;
let tag = "";

function fit() {
  for (let scale = 1.2; scale >= SMALLEST; scale -= 0.05) {
    page.style.setProperty("--fit", scale);
    if (page.scrollHeight <= innerHeight) return;
  }
}

async function isLive() {
  try {
    const options = { headers: { "If-None-Match": tag }, cache: "no-store", signal: patience() };
    const reply = await fetch(parts.dataset.board, options);
    if (reply.ok) {
      parts.innerHTML = await reply.text();
      tag = reply.headers.get("ETag");
      fit();
    }
    return reply.ok || reply.status === 304;
  } catch {
    return false;
  }
}

async function keepPolling() {
  document.querySelector("[data-stale]").hidden = await isLive();
  setTimeout(keepPolling, POLL_MS);
}

// Only https and localhost have wake locks, and one ends whenever the page is hidden.
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", fit);
document.fonts.ready.then(fit);
keepAwake();
keepPolling();

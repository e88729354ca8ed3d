// Keeps the part of a page marked `data-live` in step with its game.

import { request } from "./phone/request.js";

const POLL_MS = 2000;

let part = document.querySelector("[data-live]");
let pressing = false;

async function textAt(address) {
  const reply = await request(address, { cache: "no-store" });
  if (reply.status === 404) location.reload(); // the game was deleted, which has a page of its own
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

async function refresh() {
  if ((await textAt(part.dataset.live)) === part.dataset.version) return;
  const page = new DOMParser().parseFromString(await textAt(part.dataset.page), "text/html");
  const fresh = page.querySelector("[data-live]");
  // Nothing is replaced under a finger: the next poll will do it.
  if (!fresh || pressing || !part.isConnected) return;
  const focused = part.contains(document.activeElement) && document.activeElement.closest("[id]");
  part.replaceWith(fresh);
  part = fresh;
  part.dispatchEvent(new Event("live-update", { bubbles: true }));
  const again = focused && document.getElementById(focused.id);
  if (again) (again.querySelector("a") ?? again).focus({ preventScroll: true });
}

async function follow() {
  if (!part?.isConnected) return;
  if (!document.hidden) await refresh().catch(() => {}); // with no network, the page stays as it is
  setTimeout(follow, POLL_MS);
}

addEventListener("pointerdown", () => (pressing = true));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressing = false));
setTimeout(follow, POLL_MS / 2);

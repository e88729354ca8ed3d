// The board on the page: the server draws it, and this puts it in place.

import { request } from "../phone/request.js";
import { fitText } from "./fit.js";

export const board = () => document.getElementById("board");
export const version = () => Number(board().dataset.version);
export const isReferee = () => "referee" in board().dataset;

// Fires `board-shown` on the document.
export function show(html) {
  const hadFocus = board().contains(document.activeElement);
  const listBefore = board().querySelector(".list .taps");
  const [path, scrolled] = [board().dataset.path, listBefore?.scrollTop];
  board().outerHTML = html;
  if (board().dataset.path === path) board().querySelector(".list .taps")?.scrollTo(0, scrolled);
  if (hadFocus) board().querySelector(".prompt").focus({ preventScroll: true });
  const spoken = board().querySelectorAll(".message > p, .last-plays > :first-child, .cue > strong, .prompt");
  announce(Array.from(spoken, (part) => part.textContent).join(" "));
  fitText(board());
  showLog();
  document.dispatchEvent(new Event("board-shown"));
}

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

// Only a wide screen has the log beside the table.
export async function showLog() {
  const recent = document.getElementById("recent");
  if (!recent.offsetParent || recent.dataset.version === board().dataset.version) return;
  recent.dataset.version = version();
  try {
    const reply = await request(recent.dataset.url);
    if (reply.ok) recent.innerHTML = await reply.text();
  } catch {
    delete recent.dataset.version;
  }
}

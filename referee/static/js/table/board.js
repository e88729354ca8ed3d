// The board on the page: Python draws it, and this puts it in place.

import { request } from "../phone/request.js";
import { fitText } from "./fit.js";
import { patch } from "./patch.js";

export const board = () => document.getElementById("board");
export const version = () => Number(board().dataset.version);
export const isReferee = () => "referee" in board().dataset;

let shown = 0;
/** By this, whoever has waited for something can tell whether the board has changed meanwhile. */
export const boardsShown = () => shown;

/** Fires `board-shown` on the document. */
export function show(html) {
  const hadFocus = board().contains(document.activeElement);
  const path = board().dataset.path;
  patch(board(), html);
  shown += 1;
  const spoken = board().querySelectorAll(".message > p, .last-plays > :first-child, .cue > strong, .prompt");
  announce(Array.from(spoken, (part) => part.textContent).join(" "));
  // From here on the page is laid out, so nothing above may ask for a measure.
  fitText(board());
  const scrolling = board().dataset.path === path ? "[data-fit], .at-hand" : "[data-fit], .at-hand, .taps";
  for (const box of board().querySelectorAll(scrolling)) {
    if (box.scrollTop || box.scrollLeft) box.scrollTo(0, 0);
  }
  if (hadFocus) board().querySelector(".prompt").focus({ preventScroll: true });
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

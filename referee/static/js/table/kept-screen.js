// The table's page as it last looked, which phone/shell.js shows while the engine starts.

import * as games from "../phone/games.js";
import { language, remember } from "../phone/site.js";
import { boardsShown, isReferee, show, version } from "./board.js";

/** `queue` holds the taps that the page shows and the game may not have yet. */
export async function keepScreen(form, queue) {
  const id = form.dataset.game;
  const game = await games.getQuickly(id);
  if (!game || !form.isConnected || !isReferee() || games.versionOf(game) > version()) return;
  remember("last table", { url: location.pathname, at: Date.now() });
  const queuedOn = queue.first && queue.isKept ? queue.version : undefined;
  await games.keepScreen(id, { language: language(), version: version(), queuedOn, html: pageAtRest() });
}

function pageAtRest() {
  const page = document.documentElement.cloneNode(true);
  for (const part of page.querySelectorAll("dialog[open], details[open]")) part.removeAttribute("open");
  for (const part of page.querySelectorAll(".taken")) part.classList.remove("taken");
  for (const passing of ["judge", "busy", "edition"]) delete page.querySelector("#table").dataset[passing];
  page.classList.remove("is-waiting");
  const sign = page.querySelector("#not-taken");
  sign.hidden = true;
  sign.removeAttribute("style");
  return `<!doctype html>${page.outerHTML}`;
}

/** The server's board lacks what has not been sent to it. */
export async function showNewerScreen(id) {
  const seen = boardsShown();
  const [game, screen] = await Promise.all([games.get(id), games.screenOf(id)]);
  if (!game || !games.isWaiting(game) || screen?.language !== language() || boardsShown() !== seen) return;
  const kept = new DOMParser().parseFromString(screen.html, "text/html").getElementById("board");
  if (screen.version > version()) show(kept.outerHTML);
}

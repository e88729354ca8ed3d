// On every page. It loads the rest only in a browser that has a use for it.

import { keepFresh, supported } from "./saving.js";
import { IS_STATIC, gameAt, pathOf, recall, state } from "./site.js";
import { showStatus } from "./status.js";

async function bringInPhone() {
  const [pages, games, { sync }] = await Promise.all([import("./pages.js"), import("./games.js"), import("./sync.js")]);
  pages.followLinks();
  addEventListener("online", () => sync());
  document.addEventListener("visibilitychange", () => sync());
  addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
  const { id, page } = gameAt(location);
  const game = id && (await games.get(id));
  if (/^[^/]+\/games$/.test(pathOf(location)) && (await games.waiting()).length) redrawOnceSent();
  const synced = sync(game || recall("app") ? id : undefined);
  if (!pages.isFromHost() || document.querySelector("[data-shell]")) return;
  // The server's page may be behind the phone, or not know the game at all. The table minds itself.
  const isTable = !page && document.getElementById("board");
  const isGone = async () => (await synced.then(() => games.get(id)))?.trouble;
  const behind = game && !isTable && (games.isWaiting(game) || (await isGone()));
  if (IS_STATIC ? pages.isDrawnByPhone(location) : behind) pages.visit(location.href, "replace");
  if (IS_STATIC && pathOf(location).includes("/games")) (await import("./engine.js")).start();
  if (IS_STATIC && !pathOf(location).includes("/")) showWayBack();
}

/** The server's list of games lacks those that it has yet to be sent. */
function redrawOnceSent() {
  if (state.unsent.length) document.addEventListener("phone", () => state.unsent.length || location.reload());
}

/** A static home page can't list the games kept here. */
function showWayBack() {
  const [strip, last] = [document.getElementById("kept-games"), recall("last table")];
  strip.hidden = !recall("games");
  Object.assign(strip.querySelector("[data-last]"), last ? { href: last.url } : { hidden: true });
}

document.addEventListener("phone", showStatus);
showStatus();
if (IS_STATIC || recall("games") || recall("app") || state.engine !== "idle" || document.querySelector("[data-referee]")) {
  bringInPhone();
}
// The page with the controls shows its own progress.
if (supported && !document.querySelector("[data-offline-status]")) {
  keepFresh(matchMedia("(display-mode: standalone)").matches);
  addEventListener("appinstalled", () => keepFresh(true));
}

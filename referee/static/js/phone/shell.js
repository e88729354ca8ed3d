// The page that stands in for any other that the host can't give. It finds the real one.

import * as engine from "./engine.js";
import * as games from "./games.js";
import { lookUp } from "./names.js";
import { NEEDS_A_SERVER, draw, show } from "./pages.js";
import { IS_STATIC, ROOT, fromServer, gameAt, isSearch, language, pathOf, recall } from "./site.js";

const RESUME_MS = 8 * 3600_000; // an evening
const PATIENCE_MS = 30_000;

const shell = document.querySelector("[data-shell]");

/** The installed app opens on the table that was in use, and otherwise on the home page. */
async function resume() {
  const last = recall("last table");
  const game = last && Date.now() - last.at < RESUME_MS && (await games.get(gameAt(last.url).id));
  if (!game || game.deleted) return location.replace(`${ROOT}${language()}/`);
  history.replaceState(null, "", last.url);
  open();
}

async function open() {
  const { id, page } = gameAt(location);
  const game = id && (await games.get(id));
  const screen = game && !game.deleted && !page && (await games.screenOf(id));
  // No tap would count on a screen of another version, as after a repair that was made in the log.
  if (screen?.language === language() && [screen.version, screen.queuedOn].includes(games.versionOf(game))) {
    engine.start({ preferSaved: true });
    return draw(screen.html);
  }
  if (isSearch(location)) {
    lookUp(new URLSearchParams(location.search).get("q") ?? "").then((html) => (shell.querySelector("[data-results]").innerHTML = html));
  }
  const fromPhone = IS_STATIC || game || !id ? askPhone() : Promise.reject();
  const fromHost = IS_STATIC || (game && games.isWaiting(game)) ? Promise.reject() : fromServer(location.href, {}, PATIENCE_MS);
  // The phone's "this needs a server" is shown only when the server has had its chance.
  const whole = fromPhone.then((reply) => (reply.status === NEEDS_A_SERVER ? Promise.reject() : reply));
  const reply = await Promise.any([whole, fromHost]).catch(() => fromPhone).catch(() => {});
  if (reply) await show(reply, "replace", location.hash);
  else giveUp();
}

function askPhone() {
  engine.start({ preferSaved: !IS_STATIC });
  return engine.ask(location.href);
}

function giveUp() {
  for (const part of shell.querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== "unable";
  addEventListener("online", () => location.reload());
}

for (const part of shell.querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== "opening";
if (pathOf(location).endsWith("/resume")) resume();
else if (pathOf(location).endsWith("/offline/fallback")) giveUp();
else open();

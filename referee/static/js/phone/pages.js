// Follows links and forms to pages that the phone draws. They are written into the same window,
// because leaving it would end the worker and cost the next page seconds.

import * as engine from "./engine.js";
import * as games from "./games.js";
import { CAN_RUN_ENGINE, IS_STATIC, ROOT, gameAt, pathOf, recall, state } from "./site.js";
import { serverIsCurrent } from "./sync.js";

// A kept game's pages that the server has nothing to add to.
const OWN_PAGES = /^(|log(\/.*)?|setup|deal|export|rulings|what-if)$/;
// The home page and the reference. A gallery's own script applies its filters.
const SAME_FOR_ANY_QUERY = /^[^/]+($|\/(rules|cards|characters|events|rulings)\b)/;
export const NEEDS_A_SERVER = 503;

let drawings = 0;
let shown = location.pathname + location.search; // the address of the page in the window
let latest = 0;
let passing = false;

/** Whether the window still shows the page that the browser loaded. */
export const isFromHost = () => drawings === 0;

/** Replaces the page. That drops its listeners, and its entry scripts are made to run again. */
export function draw(html) {
  drawings += 1;
  shown = location.pathname + location.search;
  document.open();
  followLinks();
  document.write(html.replace(/(<script type="module" src="[^"#]+)[^"]*/g, `$1#${drawings}`));
  document.close();
  scrollTo(0, 0);
  if (location.hash) addEventListener("load", () => document.getElementById(location.hash.slice(1))?.scrollIntoView());
}

/** Shows a reply as a browser would. `entry` says what becomes of the history: "push" or "replace". */
export async function show(reply, entry, hash = "") {
  const attachment = reply.headers.get("Content-Disposition");
  if (attachment?.startsWith("attachment")) return offerFile(await reply.blob(), attachment);
  const html = await reply.text();
  const address = reply.url.includes("#") ? reply.url : reply.url + hash;
  history[entry === "push" && address !== location.href ? "pushState" : "replaceState"](null, "", address);
  draw(html);
}

function offerFile(blob, disposition) {
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/)?.[1];
  const download = encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]+)/)?.[1];
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/** Has the phone draw a page. Gives whether it could. */
export async function visit(url, entry, options) {
  const ticket = ++latest;
  document.documentElement.classList.add("is-waiting");
  const reply = await engine.ask(url, options).catch(() => {});
  const serverCan = reply?.status === NEEDS_A_SERVER && (await serverIsCurrent());
  if (ticket !== latest) return true;
  document.documentElement.classList.remove("is-waiting");
  if (serverCan) return false;
  if (reply) await show(reply, entry, new URL(url, location).hash);
  else if (IS_STATIC) document.documentElement.classList.add("is-unable");
  return Boolean(reply);
}

/** A form on another of a game's pages, such as a repair, outdates the screen that shell.js opens on. */
async function renewKeptScreen(id) {
  const [game, screen] = await Promise.all([games.get(id), games.screenOf(id)]);
  if (!game || !screen || screen.version === games.versionOf(game)) return;
  const html = await (await engine.ask(`${ROOT}${screen.language}/games/${id}`)).text();
  const board = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  if (board) await games.keepScreen(id, { language: screen.language, version: Number(board.dataset.version), html });
}

async function needsPhone(url) {
  const { id, page } = gameAt(url);
  const game = id && (await games.get(id));
  if (state.engine === "unable" || !CAN_RUN_ENGINE) return IS_STATIC;
  if (game && (game.trouble || (state.engine === "ready" && OWN_PAGES.test(page)))) return true;
  if (id && !game && !IS_STATIC) return false;
  const current = serverIsCurrent(); // which also finds out for the next page whether it is back
  return state.down || !(await current);
}

/** Whether there is a choice to make. Otherwise the browser does as it always does. */
function mayNeedPhone(url, { posted }) {
  if (url.origin !== location.origin || !url.pathname.startsWith(ROOT) || passing) return false;
  if (posted && gameAt(url).page === "delete") return true; // the copy here must go too
  if (state.engine === "unable" || /^(api|static|runtime)\//.test(pathOf(url))) return false;
  if (IS_STATIC) return posted || state.engine !== "idle" || isDrawnByPhone(url);
  if (posted) return /^[^/]+\/games\//.test(pathOf(url)) && (state.engine === "ready" || recall("app"));
  return state.engine === "ready" || (state.unsent.length > 0 && Boolean(gameAt(url).id));
}

/** On a static site: whether the host's file, if it has one, is not the page asked for. */
export function isDrawnByPhone(url) {
  const asksSomething = url.search && !SAME_FOR_ANY_QUERY.test(pathOf(url));
  return Boolean(asksSomething || gameAt(url).id || /^[^/]+\/(games|dispute)$/.test(pathOf(url)));
}

async function onClick(event) {
  const link = event.target.closest?.("a[href]");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || link.target || modified || event.defaultPrevented) return;
  const url = new URL(link.getAttribute("href"), location);
  const samePage = url.hash && url.pathname + url.search === location.pathname + location.search;
  if (samePage || !mayNeedPhone(url, { posted: false })) return;
  event.preventDefault();
  if (!((await needsPhone(url)) && (await visit(url, "push")))) location.assign(url);
}

async function onSubmit(event) {
  const { target: form, submitter } = event;
  const attribute = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const method = attribute("method")?.toLowerCase() ?? "get";
  const url = new URL(attribute("action") ?? "", location);
  const posted = method === "post";
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  if (!posted) url.search = new URLSearchParams(fields);
  if (event.defaultPrevented || method === "dialog" || !mayNeedPhone(url, { posted })) return;
  event.preventDefault();
  if (form.ariaBusy) return; // a double tap
  form.ariaBusy = "true";
  // A form that the phone drew has no token that the server would take.
  const mine = (posted && !fields.get("csrf_token")) || (await needsPhone(url));
  const done = mine && (await visit(url, "push", posted ? { method, body: fields } : {}));
  form.ariaBusy = null;
  const { id, page } = gameAt(url);
  if (done && posted && id && gameAt(location).page) renewKeptScreen(id).catch(() => {});
  if (done || IS_STATIC) return;
  if (posted && page === "delete") await games.update(id, () => null);
  passing = true;
  form.requestSubmit(submitter);
  passing = false;
}

/** Back and Forward between pages drawn here. A page's own script minds changes of its query. */
function onTravel() {
  const ownScript = shown.split("?")[0] === location.pathname && /\/dispute\/?$/.test(location.pathname);
  if (!drawings || ownScript || shown === location.pathname + location.search) return;
  visit(location.href, "replace").then((done) => done || location.reload());
}

/** On the window, so that a page's own listeners come first. */
export function followLinks() {
  addEventListener("click", onClick);
  addEventListener("submit", onSubmit);
  addEventListener("popstate", onTravel);
}

// Saves what service-worker.js answers from: the app with its runtime, and a language's pages.
// A save goes on from where an interrupted one stopped, and an older edition stays until it is whole.

import { CAN_RUN_ENGINE, IS_STATIC, ROOT, STORAGE, language, remember } from "./site.js";

const INDEX = `${ROOT}runtime/index.json`;
const APP = `${STORAGE} app`;
const RUNTIME = `${STORAGE} runtime`;
const AT_ONCE = 4;

let keepingApp;

export const supported = "serviceWorker" in navigator && "caches" in window;
export const packUrl = () => `${ROOT}${language()}/offline/pack.json`;
/** Both the key of the reader's choice, and how the names of this language's caches begin. */
const pagesKey = () => `referee ${packUrl()}`;

export const isSaved = async () => Boolean(await caches.match(packUrl()));

export async function savedIndex() {
  const reply = await window.caches?.match(INDEX).catch(() => {});
  return reply?.json();
}

/** Everything, in this page's language. */
export async function save(showProgress = () => {}) {
  const [key, url] = [pagesKey(), packUrl()];
  localStorage.setItem(key, "wanted");
  navigator.storage?.persist?.();
  await saveApp((done) => showProgress(done / 2));
  const reply = await fetch(url, { cache: "no-store" });
  const { edition, paths } = await reply.clone().json();
  const name = `${key} ${edition}`;
  await fill(name, paths, (done) => showProgress((1 + done) / 2));
  await (await caches.open(name)).put(url, reply); // last, so that it marks a whole copy
  await deleteCaches(key, name);
  sessionStorage.setItem(key, "fresh");
}

/** Games stay, and so does the app while another language needs it. */
export async function forget() {
  localStorage.setItem(pagesKey(), "unwanted");
  await deleteCaches(pagesKey());
  const names = await caches.keys();
  if (names.some((name) => name.startsWith(`referee ${ROOT}`) && name.includes("/offline/"))) return;
  remember("app", false);
  const { forgetBytecode } = await import("./games.js");
  await Promise.all([deleteCaches(APP), deleteCaches(RUNTIME), forgetBytecode()]);
}

/** Once a visit, and quietly: with no network or no storage there is nothing to be done. */
export async function keepFresh(installed) {
  try {
    const choice = localStorage.getItem(pagesKey()) ?? (installed ? "wanted" : "unwanted");
    if (choice === "wanted" && !sessionStorage.getItem(pagesKey())) await save();
  } catch {}
}

/** For whoever has run the engine, so that the next page opens with no network too. */
export function keepApp() {
  keepingApp ??= (supported ? saveApp() : warmHttpCache()).catch((error) => {
    keepingApp = undefined;
    throw error;
  });
  return keepingApp;
}

async function saveApp(showProgress = () => {}) {
  await navigator.serviceWorker.register(`${ROOT}service-worker.js${IS_STATIC ? "?static" : ""}`);
  const reply = await fetch(INDEX, { cache: "no-store" });
  const { edition, runtime, files, pages } = await reply.clone().json();
  const name = `${APP} ${edition}`;
  const large = runtime && CAN_RUN_ENGINE ? [...runtime.modules, ...Object.values(runtime.files).map(({ url }) => url)] : [];
  await fill(name, [...files, ...pages, ...(runtime ? [runtime.worker] : [])], (done) => showProgress(done / 4));
  await fill(RUNTIME, large, (done) => showProgress((1 + 3 * done) / 4));
  await (await caches.open(name)).put(INDEX, reply);
  await deleteCaches(APP, name);
  const runtimes = await caches.open(RUNTIME);
  for (const { url } of await runtimes.keys()) {
    if (!large.some((path) => url.endsWith(path))) await runtimes.delete(url);
  }
  await navigator.serviceWorker.ready;
  remember("app", true);
}

/** Plain http has no caches to fill, but the browser's own keeps the styles of other pages. */
async function warmHttpCache() {
  const { files } = await (await fetch(INDEX)).json();
  for (const file of files) {
    const [bare] = (ROOT + file).split("?");
    // Style sheets name fonts without a version.
    await (await fetch(bare.endsWith(".woff2") ? bare : ROOT + file)).blob();
    // So do modules each other, and only this window can keep those.
    if (bare.endsWith(".js") && !bare.endsWith("worker.js")) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: bare }));
    }
  }
}

async function fill(name, paths, showProgress) {
  const cache = await caches.open(name);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = paths.map((path) => new URL(ROOT + path, location).href).filter((url) => !present.has(url));
  const work = async () => {
    while (missing.length) {
      const url = missing.pop();
      const reply = await fetch(url, { cache: /\?v=|\/runtime\//.test(url) ? "default" : "no-cache" });
      if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
      // Without the mark of a redirect, which would bar it from answering a navigation.
      const headers = new Headers(reply.headers);
      if (url.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
      headers.delete("Vary");
      await cache.put(url, new Response(await reply.blob(), { headers }));
      showProgress(1 - missing.length / paths.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function deleteCaches(prefix, except) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== except);
  await Promise.all(names.map((name) => caches.delete(name)));
}

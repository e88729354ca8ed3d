// When the host can't be reached, answers from what phone/saving.js has saved: a page of the
// reference as it is, and any other page with the shell, which has the phone draw it.

const ROOT = new URL(self.registration.scope).pathname;
const IS_STATIC = location.search === "?static";
const APP = `referee ${ROOT} app`;
// Bad Wi-Fi hangs, rather than fails. Mid-game, and once it has, nobody waits as long.
const PATIENCE_MS = { usual: 2500, game: 1000, down: 300 };

let down = false; // a saved answer was the last to be used

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.pathname.slice(ROOT.length);
  if (request.method !== "GET" || url.origin !== location.origin || path.startsWith("api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, url, path));
  else if (/^(static|runtime)\/(?!index\.json)/.test(path)) event.respondWith(file(request, url, path));
});

async function page(request, url, path) {
  const isGame = /^[^/]+\/games\/[\w-]{22}/.test(path);
  const standIn = async () => (await savedPage(url)) ?? shell(path);
  if (/^[^/]+\/resume\/?$/.test(path) || (IS_STATIC && isGame)) {
    const reply = await shell(path);
    if (reply) return use(reply);
  }
  return hostOr(standIn, request, PATIENCE_MS[down ? "down" : isGame ? "game" : "usual"]);
}

async function file(request, url, path) {
  const unchanging = url.searchParams.has("v") || path.startsWith("runtime/");
  const exact = unchanging && (await caches.match(request, { ignoreVary: true }));
  if (exact) return exact;
  // Modules import each other without a version, and a saved page must get its own edition's.
  const standIn = async () => (await appCache())?.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!request.destination) return fetch(request); // it is being saved, and no other will do
  return (down && !unchanging && (await standIn())) || hostOr(standIn, request, PATIENCE_MS.usual);
}

function use(saved) {
  if (saved) down = true;
  return saved;
}

async function hostOr(standIn, request, patienceMs) {
  const fromHost = fetch(request).then((reply) => {
    // A proxy answers 502 or more for a server that is down, and a file host has no games.
    if (reply.status >= 502 || (IS_STATIC && reply.status === 404)) throw reply;
    down = false;
    return reply;
  });
  const patience = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const prompt = await Promise.race([fromHost.catch(() => {}), patience]);
  return prompt ?? use(await standIn()) ?? fromHost.catch((why) => (why instanceof Response ? why : Response.error()));
}

async function savedPage(url) {
  // A gallery's own script applies its filters.
  const isGallery = /\/(cards|characters|events)\/$/.test(url.pathname);
  const saved = await caches.match(isGallery ? url.pathname : url, { ignoreVary: true });
  if (saved || !IS_STATIC || url.search) return saved;
  // A static page is a folder, and its links are relative to that.
  const folder = `${url.pathname}/`;
  return (await caches.match(folder, { ignoreVary: true })) && Response.redirect(folder);
}

/** The oldest is the whole one: a newer edition takes its place only when it is complete. */
async function appCache() {
  const name = (await caches.keys()).find((one) => one.startsWith(APP));
  return name && caches.open(name);
}

/** In the address's language, or else the browser's, or else any. */
async function shell(path) {
  const cache = await appCache();
  const { pages = [] } = (await (await cache?.match(`${ROOT}runtime/index.json`))?.json()) ?? {};
  const wanted = [path.split("/")[0], ...navigator.languages.map((tag) => tag.split("-")[0])];
  const name = wanted.map((code) => pages.find((one) => one.startsWith(`${code}/`))).find(Boolean) ?? pages[0];
  const saved = name && (await cache.match(ROOT + name));
  if (!saved) return;
  const html = await saved.text();
  const root = html.match(/data-root="([^"]*)"/)[1]; // relative, on a static site
  const headers = new Headers({ "Content-Type": "text/html; charset=utf-8" });
  for (const field of ["Content-Security-Policy", "Referrer-Policy"]) {
    if (saved.headers.has(field)) headers.set(field, saved.headers.get(field));
  }
  return new Response(html.replaceAll(`="${root}`, `="${ROOT}`), { headers });
}

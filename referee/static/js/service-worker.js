// When the server can't be reached, answers from the pages that offline-store.js has saved.
// It saves nothing itself, so no game is ever kept or shown stale.

const ROOT = new URL(self.registration.scope).pathname;
const PATIENCE_MS = 2500; // bad Wi-Fi hangs, rather than fails
const MOST_RESULTS = 20;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const [first, second] = url.pathname.slice(ROOT.length).split("/");
  const isPage = request.mode === "navigate";
  if (request.method !== "GET" || url.origin !== location.origin || first === "api") return;
  if (second === "games" && !isPage) return;
  const standIn = second === "search" ? searchPage(url, first) : saved(request);
  event.respondWith(answer(request, standIn, first));
});

async function answer(request, standIn, language) {
  const fromServer = fetch(request).then(async (reply) =>
    // A proxy answers 502 or more for a server that is down.
    reply.status >= 502 ? ((await standIn) ?? reply) : reply,
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  try {
    return await Promise.race([fromServer, patience.then(async () => (await standIn) ?? fromServer)]);
  } catch {
    const reply = (await standIn) ?? (await withAnyQuery(request));
    if (reply) return reply;
    return (request.mode === "navigate" && (await fallback(language))) || Response.error();
  }
}

const saved = (request) => caches.match(request, { ignoreVary: true });

/** A gallery without its filter, or a font with its version. A whole page won't do for a dialog. */
function withAnyQuery(request) {
  if (new URL(request.url).searchParams.has("embed")) return;
  return caches.match(request, { ignoreVary: true, ignoreSearch: true });
}

/** In this language if it is saved, or else in any that is. */
async function fallback(language) {
  const names = await caches.keys();
  const others = names.map((name) => name.match(/([^/]+)\/offline\//)?.[1]);
  for (const code of [language, ...others]) {
    const page = await saved(`${ROOT}${code}/offline/fallback`);
    if (page) return page;
  }
}

// Look-up by name.

async function searchPage({ searchParams }, language) {
  const pack = await saved(`${ROOT}${language}/offline/pack.json`);
  if (!pack) return;
  const { entries, nothing } = await pack.json();
  const found = lookUp(searchParams.get("q") ?? "", entries);
  let html = found.length
    ? `<ul class="entries">${found.map((entry) => entry.html).join("")}</ul>`
    : `<p class="notice" data-search-summary>${nothing}</p>`;
  if (!searchParams.has("embed")) {
    html = (await (await fallback(language)).text()).split("<!--results-->").join(html);
  }
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": pack.headers.get("Content-Security-Policy"),
  };
  return new Response(html, { headers });
}

const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function lookUp(query, entries) {
  const typed = fold(query);
  const ranked = entries.map((entry) => ({ entry, rank: rank(typed, entry.names.map(fold)) }));
  return ranked
    .filter(({ rank }) => typed && rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_RESULTS)
    .map(({ entry }) => entry);
}

/** Lower is better, and -1 is no match. The first name is the one in the reader's language. */
function rank(typed, names) {
  return [
    names[0] === typed,
    names.includes(typed),
    names[0].startsWith(typed),
    names.some((name) => name.startsWith(typed)),
    names.some((name) => name.includes(typed)),
  ].indexOf(true);
}

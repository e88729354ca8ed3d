// Saves the reference in this page's language, for service-worker.js to answer from.
// Nothing is fetched until the reader asks for it, or installs the app.

const { pack: packUrl, worker: workerUrl } = document.querySelector("link[rel=manifest]").dataset;
// Both the key of the reader's choice, and how the names of this language's caches begin.
const KEY = `referee ${packUrl}`;
const AT_ONCE = 4;

export const supported = "serviceWorker" in navigator && "caches" in window;
export const isSaved = async () => Boolean(await caches.match(packUrl));

/** Goes on from where an interrupted save stopped. An older edition stays until this is whole. */
export async function save(showProgress = () => {}) {
  localStorage.setItem(KEY, "wanted");
  await navigator.serviceWorker.register(workerUrl);
  const reply = await fetch(packUrl);
  const { edition, urls } = await reply.clone().json();
  const name = `${KEY} ${edition}`;
  const cache = await caches.open(name);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = urls.filter((url) => !present.has(new URL(url, location).href));
  const work = async () => {
    while (missing.length) {
      await cache.add(missing.pop());
      showProgress(1 - missing.length / urls.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await cache.put(packUrl, reply); // last, so that it marks a whole copy
  await deleteCopies(name);
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(KEY, "fresh");
}

export async function forget() {
  localStorage.setItem(KEY, "unwanted");
  await deleteCopies();
}

async function deleteCopies(except) {
  const names = (await caches.keys()).filter((name) => name.startsWith(KEY) && name !== except);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Once a visit, and quietly: with no network or no storage there is nothing to be done. */
async function keepFresh(installed) {
  try {
    const choice = localStorage.getItem(KEY) ?? (installed ? "wanted" : "unwanted");
    if (choice === "wanted" && !sessionStorage.getItem(KEY)) await save();
  } catch {}
}

// The page with the controls imports a copy of this module, and shows its own progress.
if (supported && !document.querySelector("[data-offline-status]")) {
  keepFresh(matchMedia("(display-mode: standalone)").matches);
  addEventListener("appinstalled", () => keepFresh(true));
}

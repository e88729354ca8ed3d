// Keeps a club's result form for when there is no network, and offers it on the home page then.
// The service worker answers from any cache, and only https and localhost have either.

import { load, save } from "./stored.js";

const CACHE = "referee-result-form";

const link = document.querySelector("[data-save-form]");
const offer = document.querySelector("[data-saved-form]");

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.add(link.href);
  for (const old of await cache.keys()) if (old.url !== link.href) await cache.delete(old);
  save(CACHE, { address: link.href, club: link.dataset.saveForm });
}

if (link && window.caches) keep().catch(() => {});

const saved = load(CACHE, null);
if (offer && saved) {
  offer.querySelector("a").href = saved.address;
  offer.querySelector("bdi").textContent = saved.club;
  offer.hidden = false;
}

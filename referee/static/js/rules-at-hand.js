// Opens rules in a dialog, so that nobody leaves the game: any link to a term, a long press on a
// card's button, and the search.

import { request } from "./phone/request.js";

const dialog = document.getElementById("rules-at-hand");
const article = dialog.querySelector("[data-article]");
const search = dialog.querySelector("form[data-search]");
const results = search.querySelector("[data-search-results]");
const REFERENCE_PAGE = /\/(rules|cards|characters|events|rulings)\/[^/]+$|\/search$/;
const LONG_PRESS_MS = 550;

function open() {
  if (!dialog.open) dialog.showModal();
  if (!history.state?.rules) history.pushState({ rules: true }, ""); // so that Back closes it
}

addEventListener("popstate", () => dialog.close());

async function show(address) {
  const url = new URL(address, location);
  url.searchParams.set("embed", 1);
  results.replaceChildren();
  results.hidden = true;
  article.replaceChildren();
  open();
  article.focus();
  try {
    const reply = await request(url);
    if (reply.status >= 500) throw new Error(reply.statusText);
    article.innerHTML = await reply.text();
  } catch {
    article.textContent = dialog.dataset.offline;
  }
  dialog.scrollTop = 0;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (event.target === dialog) dialog.close();
  if (!link || event.ctrlKey || event.metaKey) return;
  if (link.matches("[data-open-search]")) {
    event.preventDefault();
    article.replaceChildren();
    open();
    search.elements.q.select();
  } else if (link.matches(".term, #rules-at-hand a")) {
    if (link.origin !== location.origin || !REFERENCE_PAGE.test(link.pathname)) return;
    event.preventDefault();
    show(link.href);
  }
});

search.addEventListener("submit", (event) => {
  event.preventDefault();
  show(`${search.action}?${new URLSearchParams({ q: search.elements.q.value })}`);
});

// iOS sends no `contextmenu` for a long press, so it is timed as well.
let press;
document.addEventListener("pointerdown", ({ target }) => {
  const rule = target.closest("[data-rule]")?.dataset.rule;
  if (rule) press = setTimeout(show, LONG_PRESS_MS, rule);
});
for (const type of ["pointerup", "pointercancel", "pointerout"]) {
  document.addEventListener(type, () => clearTimeout(press));
}
document.addEventListener("contextmenu", (event) => {
  const rule = event.target.closest("[data-rule]")?.dataset.rule;
  if (!rule) return;
  event.preventDefault();
  clearTimeout(press);
  if (!dialog.open) show(rule);
});

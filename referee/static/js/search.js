// Results as one types, for every <form data-search>, including those added to the page later.
// The server renders them; they are ordinary links, which the arrow keys walk through.

import { request } from "./phone/request.js";

const PAUSE_MS = 90;
let timer;
let pending;

const formOf = (element) => element.closest?.("form[data-search]");
const panelOf = (form) => form.querySelector("[data-search-results]");

async function showResults(form) {
  const panel = panelOf(form);
  const q = form.elements.q.value.trim();
  if (!q) {
    panel.hidden = true;
    panel.replaceChildren();
    return;
  }
  pending = new AbortController();
  try {
    const url = `${form.action}?${new URLSearchParams({ q, embed: 1 })}`;
    const reply = await request(url, { signal: pending.signal });
    if (reply.status >= 500) throw new Error(reply.statusText);
    panel.innerHTML = await reply.text();
  } catch (error) {
    if (error.name === "AbortError") return;
    panel.textContent = form.dataset.offline;
  }
  panel.hidden = false;
  panel.scrollTop = 0;
  const summary = panel.querySelector("[data-search-summary]") ?? panel;
  form.querySelector("[data-search-status]").textContent = summary.textContent;
}

function moveFocus(form, step) {
  const stops = [form.elements.q, ...panelOf(form).querySelectorAll("a")];
  const next = stops.indexOf(document.activeElement) + step;
  stops.at(next % stops.length).focus();
}

function showOnlyPanelAround({ target }) {
  for (const form of document.querySelectorAll("form[data-search]")) {
    const panel = panelOf(form);
    // In a dialog the results are the content, and stay.
    const wanted = form.contains(target) || form.closest("dialog");
    panel.hidden = !(wanted && panel.hasChildNodes());
  }
}

document.addEventListener("input", ({ target }) => {
  const form = formOf(target);
  if (!form) return;
  clearTimeout(timer);
  pending?.abort();
  timer = setTimeout(showResults, PAUSE_MS, form);
});

document.addEventListener("keydown", (event) => {
  const form = formOf(event.target);
  // While Chinese is being composed, the arrows and Escape belong to the input method.
  if (!form || event.isComposing || !panelOf(form).hasChildNodes()) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    panelOf(form).hidden = false;
    moveFocus(form, step);
  } else if (event.key === "Escape" && !form.closest("dialog")) {
    event.preventDefault();
    form.elements.q.focus();
    panelOf(form).hidden = true;
  }
});

document.addEventListener("click", showOnlyPanelAround);
document.addEventListener("focusin", showOnlyPanelAround);

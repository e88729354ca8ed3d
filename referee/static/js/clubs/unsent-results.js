// Sends a <form data-queued>. Its result is stored first, and stays until the server has answered.
// Sending one twice is harmless: the server knows it by its request id, or by its game.

import { patience } from "./patience.js";
import { keysFrom, load, save } from "./stored.js";

const PREFIX = "referee-result:";
const RETRY_MS = 5000;

const shelf = document.querySelector("[data-queue]");
const sending = new Set();

/** Gives the server's `location` or `error`, or nothing if it is worth trying again. */
async function send({ address, fields }) {
  const body = new URLSearchParams(fields);
  const token = document.querySelector("[name=csrf_token]");
  if (token) body.set("csrf_token", token.value); // the stored one may be from an ended session
  try {
    const reply = await fetch(address, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      signal: patience(),
    });
    return reply.status >= 500 || reply.status === 429 ? {} : await reply.json();
  } catch {
    return {};
  }
}

function notice(kind, key, entry) {
  const card = shelf.querySelector(`[data-${kind}]`).content.firstElementChild.cloneNode(true);
  card.dataset.key = key;
  card.querySelector("[data-label]").textContent = entry.label;
  [...shelf.children].find((old) => old.dataset.key === key)?.remove();
  shelf.append(card);
  return card;
}

function showRefused(key, entry) {
  const card = notice("refused", key, entry);
  card.querySelector("[data-reason]").textContent = entry.error;
  card.querySelector("[data-reopen]").addEventListener("click", () => reopen(entry));
  card.querySelector("[data-discard]").addEventListener("click", () => {
    save(key, null);
    card.remove();
  });
}

// Posted as an ordinary form, it comes back filled in, with the reason.
function reopen({ address, fields }) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: address });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}

async function sendWaiting() {
  if (!shelf.isConnected) return clearInterval(retrying);
  for (const key of keysFrom(PREFIX)) {
    const entry = load(key);
    if (!entry || entry.error || sending.has(key)) continue;
    sending.add(key);
    const { location, error } = await send(entry);
    sending.delete(key);
    if (location) notice("sent", key, entry).querySelector("[data-link]").href = location;
    else if (error) showRefused(key, { ...entry, error });
    else return;
    save(key, location ? null : { ...entry, error });
  }
}

async function submit(event) {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-queued]")) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  const entry = { address: form.action, fields: [...new FormData(form)], label: form.dataset.label };
  const key = `${PREFIX}${Date.now()}`;
  if (!save(key, entry)) return; // with nowhere to keep it, the browser sends it as it would
  event.preventDefault();
  sending.add(key);
  form.setAttribute("aria-busy", "true");
  const { location, error } = await send(entry);
  form.removeAttribute("aria-busy");
  sending.delete(key);
  if (location || error) save(key, null);
  if (location) {
    forgetRefused(entry);
    window.location.assign(location);
  } else if (error) {
    const isShown = !form.dispatchEvent(new CustomEvent("refused", { detail: error, cancelable: true }));
    if (!isShown) showRefused(key, { ...entry, error });
  } else {
    form.dispatchEvent(new Event("kept"));
    notice("waiting", key, entry).scrollIntoView({ block: "center" });
  }
}

// One that was opened again has now been put right.
function forgetRefused({ fields }) {
  const { reopened } = Object.fromEntries(fields);
  for (const key of keysFrom(PREFIX)) {
    const entry = load(key);
    if (reopened && entry?.error && Object.fromEntries(entry.fields).request_id === reopened) save(key, null);
  }
}

for (const key of keysFrom(PREFIX)) {
  const entry = load(key);
  if (entry?.error) showRefused(key, entry);
  else if (entry) notice("waiting", key, entry);
}
shelf.closest("main").addEventListener("submit", submit);
addEventListener("online", sendWaiting);
const retrying = setInterval(sendWaiting, RETRY_MS);
sendWaiting();

// All talk with the server: opening panels, sending the queue in order, and keeping up to date.

import { board, form, isReferee, show, version } from "./board.js";
import { aimAt, foresee, isCutOff, listWaiting, setCutOff } from "./cut-off.js";
import { Queue } from "./queue.js";

const PATIENCE_MS = 3000;
const MISSED_POLLS = 2; // one lost packet shouldn't change the screen under a finger

const queue = new Queue(form.dataset.game);
const stopped = document.getElementById("stopped");
const held = document.getElementById("held");
let ownSeat = new URLSearchParams(location.search).get("tap") ?? "";
let missedPolls = 0;
let sending = false;
let opening = false;

export const isBusy = () => opening || (Boolean(queue.first) && !isCutOff());

async function request(url, options = {}) {
  const reply = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  // A proxy answers for a server that it can't reach.
  if (reply.status === 502 || reply.status === 504) throw new Error(reply.statusText);
  return { status: reply.status, text: await reply.text() };
}

const boardAt = (path, options) => request(`${form.dataset.board}?${new URLSearchParams({ tap: path })}`, options);

function cutOff() {
  setCutOff(true);
  if (isReferee()) foresee(queue.entries);
}

function accept(html) {
  const wasReferee = isReferee();
  show(html);
  // The menu and the form around the board are the referee's or a watcher's too.
  if (wasReferee !== isReferee() && !queue.first) location.reload();
  if (isCutOff() && queue.first) foresee(queue.entries);
}

export async function openPanel(path, seat) {
  opening = true;
  const seen = board().dataset.tag;
  try {
    let reply = await boardAt(path);
    // Taps made on a board that has since changed lead nowhere.
    if (isReferee() && !reply.text.includes(`data-tag="${seen}"`)) reply = await boardAt("");
    if (reply.status !== 200) return location.reload();
    accept(reply.text);
    if (!isReferee()) {
      ownSeat = path;
      history.replaceState(null, "", `?${new URLSearchParams({ tap: path })}`);
    }
  } catch {
    cutOff();
    if (isReferee()) aimAt(seat);
  } finally {
    opening = false;
  }
}

export function enter(entry) {
  queue.add(version(), entry);
  if (isCutOff()) foresee(queue.entries);
  return send();
}

export async function send() {
  if (sending || stopped.open || !queue.first) return;
  sending = true;
  try {
    while (queue.first && !stopped.open) await sendFirst();
    setCutOff(false);
  } catch {
    cutOff();
  } finally {
    sending = false;
  }
}

async function sendFirst() {
  const { id, fields } = queue.first;
  const csrf_token = form.elements.csrf_token?.value ?? "";
  const body = new URLSearchParams({ ...fields, csrf_token, request_id: id, version: queue.version });
  const reply = await request(form.dataset.tap, { method: "POST", body, headers: { Accept: "application/json" } });
  if (reply.status === 200) {
    accept(reply.text);
    queue.shift(version());
    if (isCutOff()) foresee(queue.entries);
    return;
  }
  const refusal = JSON.parse(reply.text);
  // One tap on a stale board is simply answered with the board as it is.
  const onlyTap = queue.entries.length === 1 && !isCutOff() && !fields.intent;
  if (refusal.taken || (onlyTap && refusal.board)) queue.shift(queue.version);
  if (queue.first) stop(refusal);
  if (refusal.board) accept(refusal.board);
}

function stop({ problem, error }) {
  const blind = Boolean(queue.first.fields.intent);
  const offered = {
    allow: problem === "waivable" && blind,
    again: !problem || (problem === "stale" && blind),
    hold: problem !== "not-referee" && queue.entries.every(({ fields }) => fields.intent),
    skip: queue.entries.length > 1 && problem !== "not-referee",
    drop: true,
  };
  for (const button of stopped.querySelectorAll("button")) button.hidden = !offered[button.value];
  stopped.querySelector("[data-reason]").textContent = error;
  listWaiting(stopped.querySelector("[data-waiting]"), queue.entries);
  stopped.returnValue = "";
  stopped.showModal();
}

stopped.addEventListener("close", () => {
  const choice = stopped.returnValue;
  if (!choice) return stopped.showModal(); // nothing is dropped unless the referee says so
  if (choice === "drop") queue.clear();
  if (choice === "hold") queue.hold();
  if (choice === "skip") queue.shift(version());
  if (choice === "allow") queue.first.fields.allow = 1;
  // A path of taps means something only on the board where it was made.
  if (queue.first?.fields.intent) queue.version = version();
  queue.save();
  if (queue.first) send();
  else location.reload();
});

// Holding ends in a reload, so this is the one place that shows the button.
held.hidden = !(queue.held.length && isReferee());
held.addEventListener("click", () => {
  if (isBusy()) return;
  held.hidden = true;
  queue.release(version());
  send();
});

export async function poll() {
  if (document.hidden || opening) return;
  if (queue.first) return send();
  const seen = board();
  try {
    const headers = isCutOff() ? {} : { "If-None-Match": `"${seen.dataset.tag}"` };
    const reply = await boardAt(isReferee() ? (seen.dataset.home ?? "") : ownSeat, { headers });
    missedPolls = 0;
    if (board() !== seen || opening || queue.first) return; // a tap has overtaken this poll
    if (reply.status === 404) return location.reload();
    if (reply.status === 200) accept(reply.text);
    setCutOff(false);
  } catch {
    missedPolls += 1;
    if (board() === seen && (missedPolls >= MISSED_POLLS || !navigator.onLine)) cutOff();
  }
}

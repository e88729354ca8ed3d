// The tournament's clock. It counts reshuffles or minutes and then, at each turn's start, offers
// the lost life as one tap. That tap is an ordinary entry; the count stays on this phone.

import { load, save } from "./stored.js";

const RESHUFFLES = 3;
const SIZE_THAT_SPARES_THE_SHERIFF = 6;
const WANTED_KEY = "referee-clock-wanted"; // set by a tournament's table, for the game it starts
const WANTED_MS = 45 * 60_000;

const strip = document.querySelector("[data-clock-strip]");
const dialog = document.querySelector("[data-clock]");
const text = strip.querySelector("[data-clock-text]");
const toll = strip.querySelector("[data-toll]");
const menuItem = document.querySelector("[data-clock-item]");
const key = `referee-clock:${strip.dataset.game}`;

// Null while it is put away. `ranOut` holds the turn in which it did, `firstPaying` is a turn's
// number, and `paid` holds the turn that last paid and the version that it paid on.
let clock = load(key, null);

const board = () => document.getElementById("board");
const turn = () => Number(board().dataset.turnNumber);
const isRefereeing = () => "referee" in board().dataset && !("over" in board().dataset);
const secondsLeft = () => Math.ceil(clock.minutes * 60 - (Date.now() - clock.begun) / 1000);
const hasRunOut = () => clock.reshuffles >= RESHUFFLES || (clock.minutes > 0 && secondsLeft() <= 0);
const filled = (template, values) => template.replace(/{(\w+)}/g, (_, name) => values[name]);

function change(changes) {
  clock = changes && { reshuffles: 0, minutes: 0, begun: Date.now(), ...clock, ...changes };
  save(key, clock);
  draw();
}

/** The seats from the one that it begins with: the Sheriff's or, at a table of six, the next. */
function payingOrder() {
  const seats = [...board().querySelectorAll(".seat[data-seat]")];
  const sheriff = Math.max(0, seats.findIndex((seat) => seat.querySelector(".star")));
  const from = sheriff + (seats.length === SIZE_THAT_SPARES_THE_SHERIFF);
  return [...seats.slice(from), ...seats.slice(0, from)];
}

const firstToPay = () => payingOrder().find((seat) => seat.querySelector(".bullets"));

// It begins once play has gone round to the start of that order, even if the seat there is skipped.
function follow() {
  if (!board()) return; // the table is taken away while its game moves to a copy
  if (!clock || !isRefereeing()) return draw();
  const now = { turn: turn(), place: payingOrder().findIndex((seat) => seat.dataset.seat === board().dataset.turn) };
  let { ranOut = null, firstPaying = null } = clock;
  if (!hasRunOut()) ranOut = null;
  else if (!ranOut || now.turn < ranOut.turn) ranOut = now;
  if (!ranOut || now.turn < firstPaying) firstPaying = null;
  if (ranOut && now.turn > ranOut.turn && now.place <= ranOut.place) firstPaying ??= now.turn;
  if (ranOut === clock.ranOut && firstPaying === clock.firstPaying) draw();
  else change({ ranOut, firstPaying });
}

function stateText() {
  if (clock.firstPaying) return text.dataset.running;
  if (!hasRunOut()) return filled(text.dataset.counting, { count: clock.reshuffles });
  return filled(text.dataset.waiting, { name: firstToPay()?.querySelector(".player-name").textContent });
}

function timeText() {
  if (!clock.minutes || hasRunOut()) return "";
  return `· ${Math.floor(secondsLeft() / 60)}:${String(secondsLeft() % 60).padStart(2, "0")}`;
}

function draw() {
  menuItem?.toggleAttribute("hidden", !isRefereeing());
  strip.toggleAttribute("hidden", !clock || !isRefereeing());
  if (strip.hidden) return;
  if (text.textContent !== stateText()) text.textContent = stateText(); // or it is read out again
  strip.querySelector("[data-clock-time]").textContent = timeText();
  strip.querySelector("[data-reshuffle]").hidden = hasRunOut();
  toll.hidden = !clock.firstPaying || clock.paid?.turn === turn();
  toll.textContent = filled(toll.dataset.toll, { name: board().dataset.turnName });
  dialog.querySelector("[data-reshuffles]").value = clock.reshuffles;
}

function payToll() {
  change({ paid: { turn: turn(), version: Number(board().dataset.version) } });
  const tap = Object.assign(document.createElement("button"), { name: "tap", hidden: true });
  tap.value = `fix/down-${board().dataset.turn}`;
  // A last life opens a panel first, for the role.
  const bullets = board().querySelectorAll(`.seat[data-seat="${board().dataset.turn}"] .bullets i:not(.spent)`);
  tap.toggleAttribute("data-entry", bullets.length > 1);
  board().append(tap);
  tap.click();
}

function open(event) {
  event.preventDefault();
  event.target.closest("details")?.removeAttribute("open");
  change({});
  dialog.querySelector("[data-limit]").value = clock.minutes;
  dialog.showModal();
}

function noteUndo({ target }) {
  const undoesToll = clock?.paid?.version === Number(board().dataset.version) - 1;
  if (undoesToll && target.closest("[value=undo]")) change({ paid: null });
}

for (const button of document.querySelectorAll("[data-open-clock]")) button.addEventListener("click", open);
for (const button of document.querySelectorAll("[data-reshuffle]")) {
  button.addEventListener("click", () => {
    change({ reshuffles: Math.min(RESHUFFLES, Math.max(0, clock.reshuffles + Number(button.dataset.reshuffle))) });
    follow();
  });
}
toll.addEventListener("click", payToll);
dialog.querySelector("[data-limit]").addEventListener("change", ({ target }) => change({ minutes: Number(target.value) }));
dialog.querySelector("[data-clock-off]").addEventListener("click", () => change(null));

const form = document.getElementById("table");
form.addEventListener("click", noteUndo, { capture: true });
document.addEventListener("board-shown", follow);
const ticking = setInterval(() => (strip.isConnected ? follow() : clearInterval(ticking)), 1000);

if (isRefereeing() && turn() <= 1 && Date.now() - load(WANTED_KEY, 0) < WANTED_MS) {
  save(WANTED_KEY, null);
  change({});
}
follow();

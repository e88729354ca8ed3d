// The screen while the server can't be reached: the few entries that need no checking to be
// offered, and the table as it will be if they are all taken.

import { board } from "./board.js";

const section = document.getElementById("cut-off");
const seats = () => [...board().querySelectorAll(".seat")];
const seatAt = (number) => board().querySelector(`.seat[data-seat="${number}"]`);
const nameAt = (number) => seatAt(number).querySelector("bdi").textContent;

let target = null;
let onTurn;

export const isCutOff = () => !section.hidden;

export function setCutOff(cutOff) {
  section.hidden = !cutOff;
  document.body.classList.toggle("is-cut-off", cutOff);
  if (!cutOff) aimAt(null);
}

export function aimAt(number) {
  target = number;
  for (const tray of section.querySelectorAll("[data-blind]")) {
    tray.hidden = (tray.dataset.blind === "seat") === (number === null);
  }
  if (number === null) return;
  section.querySelector("[data-target-name]").textContent = nameAt(number);
  for (const shot of section.querySelectorAll("[data-intent=hit], [data-intent=missed]")) {
    shot.disabled = number === onTurn;
  }
}

export function says(intent) {
  return section.getAttribute(`data-says-${intent}`);
}

export function blindEntry(intent) {
  const seat = { player: onTurn, target: target ?? onTurn };
  const effects = { hit: [["down", target]], missed: [], end: [["end", onTurn]] };
  return {
    fields: { intent, ...seat },
    says: says(intent).replace(/{(player|target)}/g, (_, who) => nameAt(seat[who])),
    effects: effects[intent] ?? [[intent, target]],
  };
}

export function listWaiting(list, entries) {
  const items = entries.map(({ says }) => Object.assign(document.createElement("li"), { textContent: says }));
  list?.replaceChildren(...items);
}

// Redraws bullets and the turn from the last confirmed board, with these entries on top.
export function foresee(entries) {
  const lives = new Map(seats().map(({ dataset }) => [Number(dataset.seat), Number(dataset.life)]));
  const confirmedTurn = Number(board().dataset.turn);
  onTurn = confirmedTurn;
  for (const [effect, seat, life] of entries.flatMap((entry) => entry.effects)) {
    if (effect === "turn") onTurn = seat;
    else if (effect === "end") onTurn = nextAfter(seat, lives);
    else lives.set(seat, life ?? lives.get(seat) + (effect === "up" ? 1 : -1));
  }
  for (const seat of seats()) {
    const number = Number(seat.dataset.seat);
    seat.classList.toggle("unchecked", lives.get(number) !== Number(seat.dataset.life));
    seat.classList.toggle("on-turn", number === onTurn);
    seat.querySelectorAll(".bullets i").forEach((bullet, place) => {
      bullet.classList.toggle("spent", place >= lives.get(number));
    });
  }
  board().classList.toggle("turn-unchecked", onTurn !== confirmedTurn);
  board().querySelector(".whose-turn bdi")?.replaceChildren(nameAt(onTurn));
  const list = section.querySelector("[data-waiting]");
  listWaiting(list, entries);
  list?.lastElementChild?.scrollIntoView({ block: "nearest" });
}

function nextAfter(seat, lives) {
  const ring = [...lives.keys()];
  if (board().querySelector(".ring").dataset.step < 0) ring.reverse();
  const place = ring.indexOf(seat);
  const after = [...ring.slice(place + 1), ...ring.slice(0, place)];
  return after.find((other) => lives.get(other) > 0) ?? seat;
}

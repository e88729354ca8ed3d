// Names to tap into the set-up form: a club's roster, or else those last used on this phone.

import { plain } from "./names.js";
import { load, save } from "./stored.js";

const KEY = "referee-recent-names";
const MOST_KEPT = 24;

const shelf = document.querySelector("[data-recent-names]");
const form = shelf.closest("form");
const roster = shelf.dataset.recentNames && JSON.parse(shelf.dataset.recentNames);

const seats = () => [...form.querySelectorAll("[data-name]")].filter((field) => field.offsetParent);
const seatOf = (name) => seats().find((field) => plain(field.value) === plain(name));

function freeSeat() {
  const isFree = (field) => !field.value.trim();
  if (!seats().some(isFree)) {
    form.querySelector(`[type=radio][name=players][value="${seats().length + 1}"]`)?.click();
  }
  return seats().find(isFree);
}

function toggle(name) {
  const field = seatOf(name) ?? freeSeat();
  if (!field) return;
  field.value = field.value.trim() ? "" : name;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function markSeated() {
  for (const chip of shelf.children) chip.ariaPressed = String(Boolean(seatOf(chip.textContent)));
}

function remember() {
  const typed = seats().map((field) => field.value.trim()).filter(Boolean);
  const earlier = load(KEY, []).filter((name) => !seatOf(name));
  save(KEY, [...typed, ...earlier].slice(0, MOST_KEPT));
}

for (const name of roster || load(KEY, [])) {
  const chip = Object.assign(document.createElement("button"), { type: "button", className: "button", dir: "auto" });
  chip.textContent = name;
  chip.addEventListener("click", () => toggle(name));
  shelf.append(chip);
  shelf.hidden = false;
}
markSeated();
form.addEventListener("input", markSeated);
if (!roster) form.addEventListener("submit", remember);

// A sheet of characters in place of each seat's list. It moves on to the next seat that has none,
// so a whole table costs one tap a player. The lists stay in the form and hold the choices.

const ANYONE = "anyone";
const CUSTOM = "custom";
const form = document.querySelector("[data-setup]");
const picker = document.querySelector("[data-picker]");
const choices = [...picker.querySelectorAll("button[value]")];
const seats = [...form.querySelectorAll("[data-seat]")].map((row) => ({
  row,
  name: row.querySelector("[data-name]"),
  list: row.querySelector("[data-character]"),
  button: row.querySelector("[data-pick]"),
}));
let picking = null;

const seatsInUse = () => seats.filter(({ row }) => row.offsetParent);
const choiceOf = (seat) => choices.find(({ value }) => value === seat.list.value);

function inChosenSets(choice) {
  const box = form.querySelector(`[name=sets][value="${choice.dataset.set}"]`);
  return !box || box.checked;
}

function assign(seat, id) {
  seat.list.value = id;
  const face = id === ANYONE ? [] : choiceOf(seat).cloneNode(true).children;
  seat.button.querySelector("[data-face]").replaceChildren(...face);
}

function offerTo(seat) {
  picking = seat;
  const taken = seatsInUse().filter((other) => other !== seat).map(choiceOf);
  for (const choice of choices) {
    const named = choice.value !== ANYONE && choice.value !== CUSTOM;
    choice.hidden = !inChosenSets(choice);
    choice.disabled = named && taken.includes(choice);
    choice.ariaPressed = named && choice === choiceOf(seat);
  }
  picker.querySelector("[data-picking-for]").textContent = seat.name.value || seat.name.placeholder;
  if (picker.open) picker.querySelector("button").focus({ preventScroll: true });
  else picker.showModal();
}

function choose({ value }) {
  assign(picking, value);
  const later = seatsInUse().slice(seats.indexOf(picking) + 1);
  const next = later.find(({ list }) => list.value === ANYONE);
  if (next && value !== CUSTOM) return offerTo(next);
  picker.close();
  if (value === CUSTOM) picking.row.querySelector("[data-custom-name]").focus();
}

function dropCharactersOfOtherSets() {
  for (const seat of seats) if (!inChosenSets(choiceOf(seat))) assign(seat, ANYONE);
}

for (const seat of seats) {
  seat.list.hidden = true;
  seat.button.hidden = false;
  seat.button.addEventListener("click", () => offerTo(seat));
}
for (const choice of choices) choice.addEventListener("click", () => choose(choice));
picker.addEventListener("click", ({ target }) => target === picker && picker.close());
form.addEventListener("change", dropCharactersOfOtherSets);

// Going back, a browser restores the lists' values only after scripts have run.
const showChoices = () => seats.forEach((seat) => assign(seat, seat.list.value));
showChoices();
window.addEventListener("pageshow", showChoices);

// The result form: names by a tap, and who has won as one goes. It holds no rule of the game:
// the server lists what to say of every table (views/clubs/result_form.py).

import { plain } from "./names.js";

const NAMES_SHOWN = 16;

const form = document.querySelector("[data-result]");
const tables = JSON.parse(form.dataset.result);
const rows = [...form.querySelectorAll("[data-row]")];
const roles = [...rows[0].querySelectorAll("[type=radio]")].map((radio) => radio.value);
const verdict = form.querySelector("[data-verdict]");
const picker = form.querySelector("[data-picker]");
const chips = [...form.querySelectorAll("[data-person]")];
const finder = form.querySelector("[data-find]");

const nameOf = (row) => row.querySelector("[data-name]");
const roleOf = (row) => row.querySelector("[type=radio]:checked")?.value;
const isAlive = (row) => row.querySelector("[data-alive]").checked;
const taken = () => rows.filter((row) => nameOf(row).value.trim());
const rowOf = (name) => taken().find((row) => plain(nameOf(row).value) === plain(name));
const countRoles = (some) => roles.map((role) => some.filter((row) => roleOf(row) === role).length).join("");

function judge() {
  const seats = taken();
  const table = tables[seats.length];
  if (!table) return { text: verdict.dataset.tooFew };
  if (countRoles(seats) !== table.roles) return { text: table.wrongRoles };
  if (form.elements.ending?.value) return { text: form.elements.ending.selectedOptions[0].text, possible: true };
  return table.endings[countRoles(seats.filter(isAlive))];
}

function say(text, tone = "") {
  verdict.textContent = text;
  verdict.className = `verdict ${tone}`;
}

// A question shows only where its answer can change the points.
function ask(asked) {
  for (const question of form.querySelectorAll("[data-question]")) {
    question.hidden = question.dataset.question !== asked;
    for (const radio of question.querySelectorAll("input")) {
      const row = rows[radio.value];
      const label = radio.closest("label");
      label.hidden = Boolean(row) && (!taken().includes(row) || roleOf(row) !== question.dataset.role);
      if (row) label.querySelector("[data-row-name]").textContent = nameOf(row).value;
      radio.disabled = question.hidden || label.hidden;
    }
  }
}

function update() {
  const { text, possible, asks } = judge();
  say(text, possible ? "good" : "");
  ask(asks);
  for (const row of rows) {
    const name = nameOf(row).value.trim();
    row.hidden = !name && !row.contains(document.activeElement);
    if (name) row.ariaLabel = name;
  }
  form.querySelector("[data-rows]").hidden = rows.every((row) => row.hidden);
  for (const chip of chips) chip.ariaPressed = String(Boolean(rowOf(chip.value)));
  form.dataset.label = taken().map((row) => nameOf(row).value).join(", ");
}

function seat(name) {
  const free = rows.find((row) => !taken().includes(row));
  if (!name.trim() || rowOf(name)) return;
  if (!free) return say(verdict.dataset.full, "bad");
  nameOf(free).value = name.trim();
  update();
}

function unseat(row) {
  for (const field of row.querySelectorAll("input, select")) {
    if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.value === "outlaw";
    else field.value = "";
  }
  update();
}

function seatTypedName() {
  seat(finder.value);
  finder.value = "";
}

function setUpPicker() {
  picker.hidden = false;
  chips.forEach((chip, place) => {
    chip.hidden = place >= NAMES_SHOWN && !rowOf(chip.value);
    chip.addEventListener("click", () => (rowOf(chip.value) ? unseat(rowOf(chip.value)) : seat(chip.value)));
  });
  form.querySelector("[data-add]").addEventListener("click", seatTypedName);
  finder.addEventListener("input", ({ inputType }) => {
    const wasSuggested = !inputType || inputType === "insertReplacementText";
    if (wasSuggested && chips.some((chip) => chip.value === finder.value)) seatTypedName();
  });
  finder.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    seatTypedName();
  });
  const same = form.querySelector("[data-same]");
  same?.addEventListener("click", () => JSON.parse(same.dataset.same).forEach(seat));
}

// There is one Sheriff, so giving someone the star takes it from whoever had it.
function passStar({ target }) {
  if (target.value !== "sheriff" || target.type !== "radio") return;
  for (const row of rows) {
    if (!row.contains(target) && roleOf(row) === "sheriff") row.querySelector("[value=outlaw]").checked = true;
  }
}

// Each game is a new request, even if it goes just as the last did, or on the same saved page.
function newRequest() {
  form.elements.request_id.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
}

newRequest();
if (picker) setUpPicker();
form.addEventListener("change", (event) => {
  passStar(event);
  update();
});
form.addEventListener("submit", (event) => {
  const { text, possible } = judge();
  if (possible) return;
  event.preventDefault();
  say(text, "bad");
});
form.addEventListener("refused", (event) => {
  event.preventDefault();
  say(event.detail, "bad");
});
form.addEventListener("kept", () => {
  form.reset();
  newRequest();
  update();
});
addEventListener("pageshow", update);
update();

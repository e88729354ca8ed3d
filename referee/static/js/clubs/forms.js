// Conveniences for a club's forms, which work without them.

import { plain } from "./names.js";
import { save } from "./stored.js";
import { today } from "./today.js";

const SECOND_TAP_MS = 1500;

for (const field of document.querySelectorAll("[data-today]")) field.defaultValue = today();

for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < SECOND_TAP_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

for (const picker of document.querySelectorAll("[data-people]")) {
  const count = () => {
    picker.querySelector("[data-ticked]").textContent = picker.querySelectorAll(":checked").length || "";
  };
  picker.addEventListener("change", count);
  count();

  const filter = picker.querySelector("[data-filter]");
  if (!filter) continue;
  filter.hidden = false;
  filter.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  filter.addEventListener("input", () => {
    for (const chip of picker.querySelectorAll(".toggle")) {
      chip.hidden = !plain(chip.textContent).includes(plain(filter.value));
    }
  });
}

// The game that a tournament's table starts has its clock out (clock.js).
document.querySelector("[data-wants-clock]")?.addEventListener("click", () => save("referee-clock-wanted", Date.now()));

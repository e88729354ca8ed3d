// The dialogs for entries that were not taken. Nothing is dropped unless the referee says so.

import { visit } from "../phone/pages.js";
import { gameAt, state } from "../phone/site.js";
import { insist, split } from "../phone/sync.js";
import { version } from "./board.js";

function list(dialog, name, sentences = []) {
  const items = sentences.map((text) => Object.assign(document.createElement("li"), { textContent: text }));
  const part = dialog.querySelector(`[data-list=${name}]`);
  part.querySelector("ol").replaceChildren(...items);
  part.hidden = !items.length;
}

/** Resolves to the value of the button that closed the dialog, or "" for Escape. */
function choose(dialog, offered) {
  for (const button of dialog.querySelectorAll("button")) button.hidden = !offered[button.value];
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** For queued taps of which the first was refused. */
export async function askAboutQueue(queue, { problem, error }) {
  const dialog = document.getElementById("stopped");
  const blind = Boolean(queue.first.fields.intent);
  dialog.querySelector("[data-reason]").textContent = error;
  list(dialog, "waiting", queue.entries.map(({ says }) => says).filter(Boolean));
  let choice;
  while (!choice) {
    choice = await choose(dialog, {
      allow: problem === "waivable" && blind,
      again: !problem || (problem === "stale" && blind),
      hold: problem !== "not-referee" && queue.entries.every(({ fields }) => fields.intent),
      skip: queue.entries.length > 1 && problem !== "not-referee",
      drop: true,
    });
  }
  if (choice === "drop") queue.clear();
  if (choice === "hold") queue.hold();
  if (choice === "skip") queue.shift(version());
  if (choice === "allow") queue.first.fields.allow = 1;
  // A path of taps means something only on the board where it was made.
  if (queue.first?.fields.intent) queue.version = version();
  queue.save();
  if (!queue.first) location.reload();
}

/** Asks once when the phone's copy and the server's part ways, and again on a tap on the status. */
export function watchForTrouble(id) {
  const dialog = document.getElementById("diverged");
  const trouble = () => state.unsent.find((game) => game.id === id)?.trouble;
  let asked;
  const check = () => {
    const kind = trouble()?.state;
    if (kind && kind !== asked && !dialog.open) askAboutCopies(dialog, id, trouble());
    asked = kind;
  };
  document.addEventListener("phone", check);
  document.querySelector("#sync [data-when=trouble]").addEventListener("click", (event) => {
    if (gameAt(event.currentTarget.href).id !== id) return;
    event.preventDefault();
    askAboutCopies(dialog, id, trouble());
  });
  check();
}

async function askAboutCopies(dialog, id, { state: kind, reason, ours, theirs }) {
  dialog.querySelector("[data-reason]").textContent = reason;
  list(dialog, "ours", ours);
  list(dialog, "theirs", theirs);
  const choice = await choose(dialog, { insist: kind === "refused", ours: kind !== "refused", theirs: kind !== "gone", later: true });
  if (choice === "insist") return insist(id);
  if (choice !== "ours" && choice !== "theirs") return;
  document.getElementById("table").remove(); // which ends its polling: the game is about to move
  const copy = location.pathname.replace(id, await split(id));
  if (choice === "theirs") location.reload();
  else if (!(await visit(copy, "replace"))) location.replace(copy);
}

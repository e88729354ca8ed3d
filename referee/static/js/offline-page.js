// The controls that save Referee on this device, and remove it.

import { forget, isSaved, save, savedIndex, supported } from "./phone/saving.js";
import { CAN_RUN_ENGINE } from "./phone/site.js";

const status = document.querySelector("[data-offline-status]");

function show(state) {
  for (const part of status.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

async function showWhatIsSaved() {
  const whole = CAN_RUN_ENGINE && (await savedIndex())?.runtime;
  show(!(await isSaved()) ? "absent" : whole ? "saved" : "reference");
  const persisted = String(await navigator.storage?.persisted?.());
  for (const note of document.querySelectorAll("[data-persisted]")) note.hidden = note.dataset.persisted !== persisted;
}

status.querySelector("[data-save]").addEventListener("click", async () => {
  show("saving");
  try {
    await save((done) => (status.querySelector("progress").value = done));
    // Python's first start compiles what later ones only load, and is better spent now than at the table.
    await (await import("./phone/engine.js")).start();
    await showWhatIsSaved();
  } catch {
    show("failed");
  }
});

status.querySelector("[data-forget]").addEventListener("click", () => forget().then(showWhatIsSaved));

if (supported) showWhatIsSaved();

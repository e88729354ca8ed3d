// The controls that save the reference on this device, and remove it.

import { forget, isSaved, save, supported } from "./offline-store.js";

const status = document.querySelector("[data-offline-status]");

function show(state) {
  for (const part of status.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

status.querySelector("[data-save]").addEventListener("click", async () => {
  show("saving");
  try {
    await save((done) => (status.querySelector("progress").value = done));
    show("saved");
  } catch {
    show("failed");
  }
});

status.querySelector("[data-forget]").addEventListener("click", async () => {
  await forget();
  show("absent");
});

if (supported) show((await isSaved()) ? "saved" : "absent");

// Copy and Share, for the address on a share page. The page may be drawn again under them.

const SAID_FOR_MS = 2000;

function copyBySelecting(element) {
  getSelection().selectAllChildren(element);
  return document.execCommand("copy");
}

// Plain http has no clipboard API. If both ways fail, the address is left selected.
async function copy(button, address) {
  const written = await navigator.clipboard?.writeText(address.textContent).then(() => true, () => false);
  if (!written && !copyBySelecting(address)) return;
  const label = button.querySelector("span");
  label.textContent = button.dataset.done;
  setTimeout(() => (label.textContent = button.dataset.copy), SAID_FOR_MS);
}

function offer() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = false;
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;
}

const main = document.querySelector("main");
main.addEventListener("live-update", offer);
main.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-share]");
  const address = main.querySelector(".address");
  if (button?.matches("[data-copy]")) copy(button, address);
  else if (button) navigator.share({ title: document.title, url: address.textContent }).catch(() => {}); // cancelled
});
offer();

// Conveniences for the set-up form, which works without them.

const form = document.querySelector("[data-setup]");
const names = [...form.querySelectorAll("[data-name]")];
const counts = [...form.querySelectorAll("[type=radio][name=players]")];

const setNeededFor = (count) => form.querySelector(`[name=sets][value="${count.dataset.needs}"]`);
let tickedForCount = null;

// Some numbers of players need a set. It goes again with them, unless it was chosen by hand.
function followCount(count) {
  if (tickedForCount) tickedForCount.checked = false;
  const needed = setNeededFor(count);
  tickedForCount = needed?.checked ? null : needed;
  if (needed) needed.checked = true;
}

// A name may hold a comma, so it takes line breaks, or three parts, to make a list.
function namesIn(text) {
  const split = (separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);
  const lines = split(/[\r\n\t]/);
  if (lines.length > 1) return lines.map((line) => line.replace(/^(\d+[.)]|[-*•])\s+/, ""));
  const parts = split(/[,;，；、]/);
  return parts.length > 2 ? parts : [];
}

function spreadPastedList(event) {
  const list = namesIn(event.clipboardData.getData("text"));
  if (!list.length || list.length > names.length) return;
  event.preventDefault();
  const first = Math.min(names.indexOf(event.target), names.length - list.length);
  list.forEach((name, place) => (names[first + place].value = name));
  const last = first + list.length;
  const wholeTable = first === 0 && list.length > 3;
  if (wholeTable || !names[last - 1].offsetParent) counts.find(({ value }) => +value === last)?.click();
}

function goToNextName(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = names[names.indexOf(event.target) + 1];
  if (next?.offsetParent) next.focus();
  else event.target.blur();
}

function showSettingsOfChosenSets() {
  for (const part of form.querySelectorAll("[data-with-set]")) {
    part.hidden = !form.querySelector(`[name=sets][value="${part.dataset.withSet}"]`).checked;
  }
}

showSettingsOfChosenSets();
window.addEventListener("pageshow", showSettingsOfChosenSets);
form.addEventListener("change", showSettingsOfChosenSets);
for (const count of counts) count.addEventListener("change", () => followCount(count));
for (const name of names) {
  name.addEventListener("paste", spreadPastedList);
  name.addEventListener("keydown", goToNextName);
}
// Autofocus may leave a faulty field under the bar, or miss one that the picker has replaced.
window.addEventListener("load", () => {
  const faulty = [...form.querySelectorAll("[aria-invalid]")].find((field) => field.offsetParent);
  faulty?.focus();
  faulty?.scrollIntoView({ block: "center" });
});
form.addEventListener("change", ({ target }) => {
  if (target === tickedForCount) tickedForCount = null;
});

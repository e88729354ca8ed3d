// The sets that a reader owns come first. The choice stays in this browser, so that every page can
// be the same for everyone.
//
// A list opts in with `data-mine-first`, and each of its children names its sets in `data-sets`.
// The attribute's value names sets that the list is about, which count as owned there.

const KEY = "my-sets";
const LISTS = "[data-mine-first]";
const servedOrders = new WeakMap();

const words = (text) => text.split(" ").filter(Boolean);
const checkboxes = () => [...document.querySelectorAll("[data-my-sets] input")];

// Null until the reader has chosen. An empty list puts the base game alone first.
function storedChoice() {
  try {
    const choice = JSON.parse(localStorage.getItem(KEY));
    return Array.isArray(choice) ? choice : null;
  } catch {
    return null;
  }
}

let owned = storedChoice();

function arrange(list) {
  if (!servedOrders.has(list)) servedOrders.set(list, [...list.children]);
  const wanted = new Set(["base", ...(owned ?? []), ...words(list.dataset.mineFirst)]);
  const isMine = (item) => !owned || words(item.dataset.sets ?? "base").some((id) => wanted.has(id));
  const served = servedOrders.get(list);
  const order = [...served.filter(isMine), ...served.filter((item) => !isMine(item))];
  // Moving an element takes its focus away, so a list that is in order is left alone.
  if (order.some((item, place) => item !== list.children[place])) list.append(...order);
}

function show() {
  document.querySelectorAll(LISTS).forEach(arrange);
  for (const box of checkboxes()) box.checked = Boolean(owned?.includes(box.value));
  for (const chooser of document.querySelectorAll("[data-my-sets]")) {
    chooser.hidden = false;
    chooser.querySelector("[data-my-sets-count]").textContent = owned?.length || "";
  }
}

function showStored() {
  owned = storedChoice();
  show();
}

document.addEventListener("change", ({ target }) => {
  if (!target.closest("[data-my-sets]")) return;
  owned = checkboxes().filter((box) => box.checked).map((box) => box.value);
  try {
    localStorage.setItem(KEY, JSON.stringify(owned));
  } catch {
    // A browser may refuse storage; the choice then lasts for this page.
  }
  show();
});

// The choice may have changed in another tab, or on a page that Back has just left.
addEventListener("storage", ({ key }) => key === KEY && showStored());
addEventListener("pageshow", ({ persisted }) => persisted && showStored());

// Search results and the table's dialogs arrive after the page.
new MutationObserver(() => {
  if (!owned) return;
  for (const list of document.querySelectorAll(LISTS)) if (!servedOrders.has(list)) arrange(list);
}).observe(document.body, { childList: true, subtree: true });

show();

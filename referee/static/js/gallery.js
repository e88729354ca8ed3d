// A static site and the offline store answer a filtered address with the whole gallery.
// This applies the address's filters to it, as the server would have.

const query = new URLSearchParams(location.search);
const chosen = {};

for (const menu of document.querySelectorAll("[data-filter]")) {
  const { filter } = menu.dataset;
  const links = [...menu.querySelectorAll("a")];
  const current = links.find((link) => link.dataset.value === query.get(filter)) ?? links[0];
  chosen[filter] = current.dataset.value;
  menu.querySelector("summary span").textContent = current.textContent;
  for (const link of links) link.ariaCurrent = link === current ? "true" : null;
}

for (const link of document.querySelectorAll("[data-filter] a")) {
  const filters = { ...chosen, [link.closest("[data-filter]").dataset.filter]: link.dataset.value };
  link.search = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
}

const tiles = [...document.querySelectorAll(".gallery > li")];
for (const tile of tiles) {
  const inSet = !chosen.set || tile.dataset.sets.split(" ").includes(chosen.set);
  const inGroup = !chosen.border || tile.dataset.group === chosen.border;
  tile.hidden = !(inSet && inGroup);
}
document.querySelector("[data-no-tiles]").hidden = tiles.some((tile) => !tile.hidden);

// An open <details data-menu> closes on Escape, and when a tap or the focus goes elsewhere.

const openMenus = () => document.querySelectorAll("details[data-menu][open]");

function closeOthers({ target }) {
  for (const menu of openMenus()) menu.open = menu.contains(target);
}

document.addEventListener("click", closeOthers);
document.addEventListener("focusin", closeOthers);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

// The board on the page: the server draws it, and this puts it in place.

export const form = document.getElementById("table");
export const board = () => document.getElementById("board");
export const version = () => Number(board().dataset.version);
export const isReferee = () => "referee" in board().dataset;

const announcer = document.getElementById("announcer");
const recent = document.getElementById("recent");
let loggedVersion;

export function show(html) {
  const hadFocus = board().contains(document.activeElement);
  board().outerHTML = html;
  if (hadFocus) board().querySelector(".prompt").focus({ preventScroll: true });
  const spoken = board().querySelectorAll(".message p, .prompt");
  announcer.textContent = Array.from(spoken, (part) => part.textContent).join(" ");
  showLog();
}

// Only a wide screen has the log beside the table.
export async function showLog() {
  if (!recent.offsetParent || loggedVersion === version()) return;
  loggedVersion = version();
  try {
    const reply = await fetch(recent.dataset.url);
    if (reply.ok) recent.innerHTML = await reply.text();
  } catch {
    loggedVersion = undefined;
  }
}

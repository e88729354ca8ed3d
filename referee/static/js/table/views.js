// How this phone shows the table: printed names, the tablet's ring, and a watcher's own seat.

import { board, isReferee, showLog } from "./board.js";
import { fitText } from "./fit.js";

const BULLETS_PATH = "fix";
const CUE_VIBRATION_MS = [120, 80, 120];

// A browser may refuse storage; a choice then lasts for this page.
function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function remember(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    // As above.
  }
}

function refit() {
  if (!board()) return;
  fitText(board());
  showLog();
}

export function wireViews(table) {
  const game = document.getElementById("table").dataset.game;
  document.getElementById("views").hidden = false;
  wirePrintedNames();
  wireTablet(table, game);
  if (!isReferee()) wireOwnSeat(table, game);
  addEventListener("resize", refit);
  document.fonts.ready.then(refit);
  refit();
}

function wirePrintedNames() {
  const root = document.documentElement;
  const buttons = document.querySelectorAll("button[data-printed]");
  function show(language) {
    root.dataset.printed = language === root.lang ? "" : language;
    for (const button of buttons) button.ariaPressed = button.dataset.printed === language;
  }
  for (const button of buttons) {
    button.addEventListener("click", () => {
      const language = button.ariaPressed === "true" ? "" : button.dataset.printed;
      remember("printed-names", language);
      show(language);
      refit();
    });
  }
  show(recall("printed-names"));
}

function wireTablet(table, game) {
  const button = document.querySelector("[data-tablet]");
  function show(on) {
    document.body.classList.toggle("tablet", on);
    button.ariaPressed = on;
    if (on && isReferee() && !board().matches(".ring-first")) table.openPanel(BULLETS_PATH);
  }
  button.addEventListener("click", () => {
    const on = button.ariaPressed !== "true";
    remember("tablet-game", on ? game : "");
    button.closest("details").open = false;
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (on && !isReferee()) table.openPanel(""); // a tablet is nobody's own
    show(on);
    refit();
  });
  show(recall("tablet-game") === game);
}

// The seat is kept for the game, so that it outlasts a change of language or a visit to the log.
function wireOwnSeat(table, game) {
  let cue = board().querySelector("[data-cue]")?.dataset.cue;
  const keepSeat = () => remember("own-seat", board().dataset.path && `${game} ${board().dataset.path}`);
  const [seatsGame, seat] = recall("own-seat").split(" ");
  if (seatsGame === game && seat !== board().dataset.path) table.openPanel(seat);
  else if (board().dataset.path) keepSeat();

  document.addEventListener("board-shown", () => {
    keepSeat();
    const now = board().querySelector("[data-cue]")?.dataset.cue;
    if (now && now !== cue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(CUE_VIBRATION_MS);
    cue = now;
  });
}

// A tap on the board is taken, held until the one before it is done, or visibly ignored.

import { announce, board, boardsShown } from "./board.js";

// The answer to a tap can be quicker than a finger's bounce, which would land on the next board.
const BOUNCE_MS = 250;
const CHANGED_UNDER_FINGER_MS = 350;
const SAME_SPOT_PX = 24;
const SIGN_MS = 900;

// `table` sends taps: `openPanel(path)` and `enter(fields)` settle once the tap is done with.
export function wireTaps(table) {
  const form = document.getElementById("table");
  const isWorking = () => "busy" in form.dataset;
  let last = { timeStamp: -Infinity };
  let takenOn; // the board of the tap that is being answered
  const held = [];

  function isBounce(tap, button) {
    if (Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) >= SAME_SPOT_PX) return false;
    const since = tap.timeStamp - last.timeStamp;
    if (button.value !== last.value) return tap.detail > 0 && since < CHANGED_UNDER_FINGER_MS;
    return !("repeats" in button.dataset) && since < BOUNCE_MS;
  }

  async function take(button) {
    form.dataset.busy = "";
    takenOn = boardsShown();
    button.classList.add("taken");
    try {
      if (button.name === "step" || "entry" in button.dataset) {
        const typed = button.form.elements.typed?.value;
        await table.enter({ [button.name]: button.value, then: button.dataset.then ?? "", ...(typed && { typed }) }, button);
      } else {
        await table.openPanel(button.value, button);
      }
    } finally {
      delete form.dataset.busy;
      button.classList.remove("taken");
    }
    takeHeld();
  }

  // A held tap counts only if the board still has its button.
  function takeHeld() {
    while (held.length) {
      const tap = held.shift();
      const button = tap.madeOn === boardsShown() ? tap.button : board().querySelector(`[data-repeats="${tap.repeats}"]:enabled`);
      if (button) return take(button);
      showIgnored(tap);
    }
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    const { clientX, clientY, timeStamp } = event;
    const tap = { clientX, clientY, timeStamp, button, value: button.value, repeats: button.dataset.repeats, madeOn: boardsShown() };
    // The next board shows a moment before the tap that led to it is stored.
    const waits = isWorking() && ("repeats" in button.dataset || tap.madeOn !== takenOn);
    if (isBounce(event, button) || (!waits && (isWorking() || table.isBusy()))) return showIgnored(tap);
    last = tap;
    if (!waits) return take(button);
    button.classList.add("taken");
    held.push(tap);
  });
}

let hiding;
function showIgnored({ clientX, clientY }) {
  const sign = document.getElementById("not-taken");
  sign.hidden = false;
  const left = Math.min(clientX - sign.offsetWidth / 2, innerWidth - sign.offsetWidth);
  sign.style.left = `${Math.max(0, left)}px`;
  sign.style.top = `${clientY > 80 ? clientY - 72 : clientY + 36}px`; // clear of the finger
  announce(sign.textContent);
  clearTimeout(hiding);
  hiding = setTimeout(() => (sign.hidden = true), SIGN_MS);
}

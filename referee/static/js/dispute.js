// Sends the dispute screen's taps without leaving the page. Each dispute and each open panel still
// gets its own address, so the browser's Back goes back one tap.

import { request } from "./phone/request.js";
import { fitText } from "./table/fit.js";

const form = () => document.getElementById("dispute");
const announcer = document.getElementById("announcer");
let latest = 0;

/** Draws the screen at an address, and returns the address that it came to. */
async function show(url) {
  const ticket = ++latest;
  const reply = await request(url).catch(() => null);
  const page = new DOMParser().parseFromString(await reply?.text(), "text/html");
  if (ticket !== latest) return;
  const fresh = page.getElementById("dispute");
  if (!fresh) return location.assign(url); // an error, which has a page of its own
  const hadFocus = form().contains(document.activeElement);
  form().replaceWith(fresh);
  fitText(fresh);
  document.title = page.title;
  if (hadFocus) fresh.querySelector(".prompt").focus({ preventScroll: true });
  announcer.textContent = fresh.querySelector("[data-spoken]")?.innerText ?? "";
  return reply.redirected ? reply.url : url;
}

document.addEventListener("submit", async (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  const { submitter } = event;
  // The panel's own Back is the browser's, where that leads to the same place.
  if ("back" in submitter.dataset && history.state?.openedFrom === submitter.value) {
    submitter.disabled = true; // a second tap would go back twice
    return history.back();
  }
  const query = new URLSearchParams(new FormData(form()));
  if (submitter.value) query.set("tap", submitter.value);
  submitter.classList.add("taken");
  const [url, from] = [`${form().action}?${query}`, form().dataset.path];
  const reached = await show(url);
  if (reached) history.pushState(reached === url ? { openedFrom: from } : null, "", reached);
});

fitText(form());
addEventListener("popstate", () => show(location.href));

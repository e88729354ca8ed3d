// Sends the dispute screen's taps without leaving the page. Each dispute still gets its own
// address, so the browser's Back undoes a change and any address can be shared.

import { request } from "./phone/request.js";

const form = () => document.getElementById("dispute");
const announcer = document.getElementById("announcer");
let latest = 0;

async function show(url, remember) {
  const ticket = ++latest;
  const reply = await request(url).catch(() => null);
  const page = new DOMParser().parseFromString(await reply?.text(), "text/html");
  if (ticket !== latest) return;
  const fresh = page.getElementById("dispute");
  if (!fresh) return location.assign(url); // an error, which has a page of its own
  const hadFocus = form().contains(document.activeElement);
  form().replaceWith(fresh);
  document.title = page.title;
  if (remember && reply.redirected) history.pushState(null, "", reply.url);
  if (hadFocus) fresh.querySelector(".prompt").focus({ preventScroll: true });
  announcer.textContent = fresh.querySelector("[data-spoken]")?.innerText ?? "";
}

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  const query = new URLSearchParams(new FormData(form()));
  query.set("tap", event.submitter.value);
  event.submitter.classList.add("taken");
  show(`${form().action}?${query}`, true);
});

addEventListener("popstate", () => show(location.href, false));

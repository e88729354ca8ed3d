// What is wrong with the table screen as it is laid out now: a list of sentences.
() => {
  const faults = [];
  const page = document.documentElement;
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const box = (one) => one.getBoundingClientRect();
  const note = (fault, one) => faults.push(`${fault}: ${(one.ariaLabel ?? one.textContent).trim().replace(/\s+/g, " ")}`);
  const within = (inner, outer) =>
    inner.left > outer.left - 1.5 && inner.right < outer.right + 1.5 && inner.top > outer.top - 1.5 && inner.bottom < outer.bottom + 1.5;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const scrolledAway = (one) => one.closest(".list .taps") && !within(box(one), box(one.closest(".taps")));

  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");

  const targets = visible("#board button:not(.seat:disabled, [aria-hidden]), #board .tap, #board .at-hand a, .table-tools .icon-button");
  for (const target of targets) {
    if (Math.min(box(target).width, box(target).height) < 43.5) note("too small", target);
    const spills = target.scrollWidth > target.offsetWidth + 1 || target.scrollHeight > target.offsetHeight + 1;
    if (spills && target.matches(".tap, .next-event")) note("cut off", target);
  }

  const parts = [...targets, ...visible("#board .message, #board .prompt, #board .event-lines, #board .seat:disabled, .whose-turn, .sync-line, .sync-alerts > *")].filter((one) => !scrolledAway(one));
  for (const [place, part] of parts.entries()) {
    if (!part.closest(".at-hand") && !within(box(part), new DOMRect(0, 0, innerWidth, innerHeight))) note("off the screen", part);
    for (const other of parts.slice(place + 1)) {
      if (meet(box(part), box(other)) && !part.contains(other) && !other.contains(part)) note(`under “${other.textContent.trim()}”`, part);
    }
  }

  // Reminders may need scrolling to. What happened, what is asked and what is in force may not.
  for (const text of visible("#board :not(.many-beside) > .prompt, #board .event-lines")) {
    if (text.scrollHeight > text.clientHeight + 1) note("cut off", text);
  }
  for (const news of visible("#board .message > p > strong")) {
    if (box(news).bottom > box(news.closest(".message")).bottom + 2) note("cut off", news);
  }
  for (const part of visible("#board .seat-cards > *, #board .bullets i")) {
    if (!within(box(part), box(part.closest(".seat")))) note("outside its seat", part.closest(".seat"));
  }
  for (const emblem of visible("#board .seat .emblem")) {
    const seat = emblem.closest(".seat");
    if ([...seat.querySelectorAll(".bullets i")].some((bullet) => meet(box(bullet), box(emblem)))) note("a bullet under its emblem", seat);
  }
  for (const tag of visible(".board .seat-role")) {
    const seat = tag.closest(".seat");
    if ([...seat.querySelectorAll(".seat-cards > *")].some((card) => meet(box(card), box(tag)))) note("a card under its role", seat);
  }
  for (const badge of visible("#board .seat-distance")) {
    const name = badge.closest(".seat").querySelector(".player-name");
    if (box(name).right > box(badge).left + 2 && meet(box(name), box(badge))) note("under its distance", name);
  }
  return faults;
}

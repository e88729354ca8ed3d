// `fetch` for parts of pages: from the server while it answers, and otherwise from the phone.

import { lookUp } from "./names.js";
import { IS_STATIC, fromServer, gameAt, isSearch, state } from "./site.js";

const PATIENCE_MS = { withStandIn: 2500, alone: 30_000 };

export async function request(address, options = {}) {
  const url = new URL(address, location);
  const running = state.engine === "ready";
  const phoneFirst = IS_STATIC || (running && (state.down || gameAt(url).id));
  if (!phoneFirst) {
    const hasStandIn = running || navigator.serviceWorker?.controller;
    const fromPhoneSoon = hasStandIn && state.down;
    const reply = fromServer(url, options, PATIENCE_MS[hasStandIn ? "withStandIn" : "alone"]);
    if (fromPhoneSoon) {
      reply.catch(() => {}); // it only finds out whether the server is back
    } else {
      try {
        return await reply;
      } catch (error) {
        if (!hasStandIn || options.signal?.aborted) throw error;
      }
    }
  }
  const reply = (await byName(url)) ?? (await (await import("./engine.js")).ask(url, options));
  if (options.signal?.aborted) throw new DOMException("Overtaken", "AbortError");
  return reply;
}

/** A name is found as one types, without waiting for the engine or its index. */
async function byName(url) {
  if (!isSearch(url)) return;
  const html = await lookUp(url.searchParams.get("q") ?? "");
  return html ? new Response(html) : undefined;
}

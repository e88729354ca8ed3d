// Look-up by name in the saved pack, which needs no engine.

import { packUrl } from "./saving.js";
import { IS_STATIC, ROOT } from "./site.js";

const MOST_RESULTS = 8;

const packs = new Map();
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

async function readPack(url) {
  const reply = (await window.caches?.match(url)) ?? (IS_STATIC && (await fetch(url)));
  const { root, entries } = await reply.json();
  return entries.map(({ names, html }) => ({ names: names.map(fold), html: html.replaceAll(`="${root}`, `="${ROOT}`) }));
}

/** A list of the pages with such a name as HTML, or "" if there are none. */
export async function lookUp(query) {
  const url = packUrl();
  if (!packs.has(url)) packs.set(url, readPack(url));
  const entries = await packs.get(url).catch(() => packs.delete(url) && []);
  const typed = fold(query);
  const found = (entries || [])
    .map(({ names, html }) => ({ html, rank: rank(typed, names) }))
    .filter(({ rank }) => typed && rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_RESULTS);
  return found.length ? `<ul class="entries">${found.map(({ html }) => html).join("")}</ul>` : "";
}

/** Lower is better, and -1 is no match. The first name is the one in the reader's language. */
function rank(typed, names) {
  return [
    names[0] === typed,
    names.includes(typed),
    names[0].startsWith(typed),
    names.some((name) => name.startsWith(typed)),
    names.some((name) => name.includes(typed)),
  ].indexOf(true);
}

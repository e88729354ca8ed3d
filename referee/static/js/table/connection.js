// Keeps the board in step: opens panels, sends taps in order, and shows changes made elsewhere.

import * as engine from "../phone/engine.js";
import * as games from "../phone/games.js";
import { IS_STATIC, PATIENCE_MS, pause, state } from "../phone/site.js";
import { sinceExchange, sync } from "../phone/sync.js";
import { afterTaps, drawn } from "../phone/turns.js";
import { board, boardsShown, isReferee, show, version } from "./board.js";
import { keepScreen, showNewerScreen } from "./kept-screen.js";
import { TapQueue } from "./tap-queue.js";
import { askAboutQueue, watchForTrouble } from "./trouble.js";
import { Transport } from "./transport.js";

const POLL_MS = 1000;
const WAIT_SECONDS = 5; // any longer, and a network that hangs would go unnoticed
const PULL_AFTER_MS = 3000; // of quiet, as the answer to each entry brings the news too
const POLLS_TO_A_RESTART = 5;
const KEEP_SCREEN_MS = 150; // after a tap has been drawn

class Connection {
  #form = document.getElementById("table");
  #id = this.#form.dataset.game;
  #queue = new TapQueue(this.#id);
  #transport = new Transport(this.#form);
  #ownSeat = new URLSearchParams(location.search).get("tap") ?? "";
  #opening = false;
  #sending;
  #keeping;

  start() {
    const held = document.getElementById("held");
    const offer = (shown) => (held.hidden = !this.#form.classList.toggle("is-holding", shown));
    offer(this.#queue.held.length > 0 && isReferee());
    held.addEventListener("click", () => {
      if (this.isBusy()) return;
      offer(false);
      this.#queue.release(version());
      this.#send();
    });
    if (isReferee()) {
      showNewerScreen(this.#id);
      engine.start().then(() => this.#poll());
    }
    watchForTrouble(this.#id);
    this.#send();
    this.#keepPolling();
    return this;
  }

  isBusy() {
    return this.#opening || Boolean(this.#queue.first);
  }

  async openPanel(path) {
    this.#opening = true;
    const seen = board().dataset.tag;
    try {
      let reply = await this.#transport.ask(this.#boardUrl(path));
      let html = await reply?.text();
      // Taps made on a board that has since changed lead nowhere.
      if (reply && isReferee() && !html.includes(`data-tag="${seen}"`)) {
        reply = await this.#transport.ask(this.#boardUrl());
        html = await reply?.text();
      }
      if (!reply) return;
      if (!reply.ok) return location.reload();
      this.#accept(html);
      if (!isReferee()) {
        this.#ownSeat = path;
        history.replaceState(null, "", `?${new URLSearchParams({ tap: path })}`);
      }
    } finally {
      this.#opening = false;
    }
  }

  enter(fields) {
    this.#queue.add(version(), { fields });
    return this.#send();
  }

  #boardUrl(path = isReferee() ? (board().dataset.home ?? "") : this.#ownSeat) {
    return `${this.#form.dataset.board}?${new URLSearchParams({ tap: path })}`;
  }

  #accept(html) {
    const wasReferee = isReferee();
    show(html);
    // The menu and the form around the board are the referee's or a watcher's too.
    if (wasReferee !== isReferee() && !this.#queue.first) location.reload();
    this.#keepScreenSoon();
  }

  /** The screen is kept before the game is, so that it is never behind, whenever the page ends. */
  async #preview(html) {
    if (!this.#form.isConnected) return;
    this.#accept(html);
    clearTimeout(this.#keeping);
    await drawn();
    await keepScreen(this.#form, this.#queue);
  }

  #send() {
    const sendAll = async () => {
      while (this.#queue.first && this.#form.isConnected) await this.#sendFirst();
    };
    return (this.#sending ??= sendAll().finally(() => (this.#sending = undefined)));
  }

  async #sendFirst() {
    const queue = this.#queue;
    const { id, fields } = queue.first;
    const csrf_token = this.#form.elements.csrf_token?.value ?? "";
    const body = new URLSearchParams({ ...fields, csrf_token, request_id: id, version: queue.version });
    const options = { method: "POST", body, headers: { Accept: "application/json" } };
    // The queue keeps the tap until the game has it, so the screen need not wait for that.
    let previewed;
    const preview = queue.isKept && ((html) => this.#preview((previewed = html)));
    const reply = await this.#transport.ask(this.#form.dataset.tap, options, preview);
    if (!reply) return;
    if (reply.ok) {
      const html = await reply.text();
      if (html !== previewed) this.#accept(html);
      if (!this.#transport.local) this.#pull();
      return queue.shift(version());
    }
    const refusal = await reply.json().catch(() => ({ error: reply.statusText }));
    // One tap on a stale board is simply answered with the board as it is.
    const onlyTap = queue.entries.length === 1 && !fields.intent;
    if (refusal.taken || (onlyTap && refusal.board)) queue.shift(queue.version);
    if (refusal.board) this.#accept(refusal.board);
    if (queue.first) await askAboutQueue(queue, refusal);
  }

  /** Only a phone that can run the engine has a use for a copy of the game. */
  #pull() {
    if (!IS_STATIC && isReferee() && !["idle", "unable"].includes(state.engine)) return sync(this.#id);
  }

  async #keepPolling() {
    for (let count = 1; this.#form.isConnected; count++) {
      if (!document.hidden) {
        if (sinceExchange(this.#id) >= PULL_AFTER_MS || state.down || !this.#transport.local) this.#pull()?.then(() => this.#poll());
        if (count % POLLS_TO_A_RESTART === 0 && state.engine === "failed") engine.start();
        await this.#poll(!isReferee() || count % 2 === 1);
      }
      await pause(POLL_MS);
    }
  }

  async #poll(askServer = false) {
    if (!this.#form.isConnected) return;
    const seen = boardsShown();
    try {
      if (isReferee()) await this.#transport.tryPhone();
      const judge = this.#transport.local ? "phone" : "server";
      if (judge !== this.#form.dataset.judge) this.#keepScreenSoon();
      this.#form.dataset.judge = judge;
      if (this.isBusy()) return;
      const reply = await (this.#transport.local ? this.#phoneNews() : askServer && this.#serverNews());
      const html = reply?.ok && (await reply.text());
      if (boardsShown() !== seen || this.isBusy()) return; // a tap has overtaken this poll
      if (reply?.status === 404 || (this.#transport.isOutdated && !this.#transport.local)) return location.reload();
      if (html) this.#accept(html);
    } catch {
      // The status line says that there is no connection.
    }
  }

  async #phoneNews() {
    const game = await games.get(this.#id);
    if (!game) return new Response(null, { status: 404 }); // handed over, or split off
    if (games.versionOf(game) === version() && engine.hasSeen(game)) return;
    const changed = games.versionOf(game) !== version();
    // Asked even if nothing has changed, so that the first tap finds the game loaded.
    const reply = await engine.ask(this.#boardUrl());
    return changed ? reply : undefined;
  }

  async #serverNews() {
    if (isReferee() && !(await this.#transport.serverIsLevel())) return;
    // A watcher has nothing else to do, so the server may hold the poll until there is news.
    const wait = isReferee() || state.down ? 0 : WAIT_SECONDS;
    const headers = { "If-None-Match": `"${board().dataset.tag}"`, ...(wait && { Prefer: `wait=${wait}` }) };
    return this.#transport.askServer(this.#boardUrl(), { headers }, PATIENCE_MS + 1000 * wait);
  }

  #keepScreenSoon() {
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(() => afterTaps().then(() => keepScreen(this.#form, this.#queue)), KEEP_SCREEN_MS);
  }
}

/** `openPanel` and `enter` resolve when the new board is shown and stored. */
export function connect() {
  const connection = new Connection().start();
  return {
    isBusy: () => connection.isBusy(),
    openPanel: (path) => connection.openPanel(path),
    enter: (fields) => connection.enter(fields),
  };
}

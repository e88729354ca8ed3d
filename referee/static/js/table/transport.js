// Who answers the table: the server until the phone's engine has the game, and from then on the phone.

import * as engine from "../phone/engine.js";
import * as games from "../phone/games.js";
import { IS_STATIC, fromServer, pause, report, state } from "../phone/site.js";
import { version } from "./board.js";

const RETRY_MS = 1000;

export class Transport {
  local = false;
  isOutdated = false; // the server has been upgraded, and its boards may not suit this page
  #form;
  #id;
  #answered = []; // taps that the server took, which the phone's copy may not have yet
  #takenOver;
  #takeOver;

  constructor(form) {
    this.#form = form;
    this.#id = form.dataset.game;
    this.#takenOver = new Promise((resolve) => (this.#takeOver = resolve));
  }

  /**
   * Waits for as long as it takes. A tap may go to both sides: it has one id, and so counts once.
   * Resolves to nothing if the page is left meanwhile. `preview` is as for `engine.ask`.
   */
  async ask(url, options, preview) {
    while (this.#form.isConnected) {
      const reply = await (this.local ? this.#fromPhone(url, { ...options, preview }) : Promise.race([this.#fromServer(url, options), this.#takenOver]));
      if (reply) return this.#form.isConnected ? reply : undefined;
    }
  }

  async #fromPhone(url, options) {
    try {
      return await engine.ask(url, options);
    } catch {
      this.local = false;
      this.#takenOver = new Promise((resolve) => (this.#takeOver = resolve));
    }
  }

  async #fromServer(url, options) {
    try {
      if (await this.serverIsLevel()) {
        const reply = await this.askServer(url, options);
        if (reply.ok && options?.body) this.#answered.push({ url, options });
        const failing = reply.status === 503 && (await reply.clone().json()).error;
        if (failing !== state.failing) report({ failing });
        if (!failing) return reply;
      }
    } catch {}
    await pause(RETRY_MS);
  }

  async askServer(url, options, patienceMs) {
    const reply = await fromServer(url, options, patienceMs);
    const [ours, theirs] = [this.#form.dataset.edition, reply.headers.get("Referee-Edition")];
    if (ours && theirs) this.isOutdated = ours !== theirs;
    return reply;
  }

  /** A page that the phone drew has no token for the server, and the server may lack entries. */
  async serverIsLevel() {
    if (IS_STATIC || !this.#form.elements.csrf_token?.value) return false;
    const game = await games.get(this.#id);
    return !game || !games.isWaiting(game);
  }

  /** Goes over to the phone, once its engine runs and its copy is not behind the screen. */
  async tryPhone() {
    if (this.local || state.engine !== "ready" || !(await games.get(this.#id))) return;
    const copied = async () => games.versionOf(await games.get(this.#id));
    for (const { url, options } of this.#answered.splice(0)) {
      if (Number(options.body.get("version")) === (await copied())) await engine.ask(url, options);
    }
    if ((await copied()) < version() && !state.down && (await this.serverIsLevel())) return;
    this.local = true;
    this.#takeOver();
  }
}

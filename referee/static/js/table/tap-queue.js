// Taps that have not been answered, kept in the browser so that a reload loses none.
// Each has an id, by which it counts once however often it is sent. Release 1.0 also kept entries
// here that it made with no network, as an `intent` and a sentence that `says` it.

import { newId } from "../phone/site.js";

export class TapQueue {
  version; // of the game that the first entry was made on
  entries = [];
  held = []; // set aside after a refusal, while the referee puts the table right
  #key;
  #isKept = false;

  constructor(gameId) {
    this.#key = `referee-queue-${gameId}`;
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.#key)));
      this.#isKept = true;
    } catch {
      // Without storage the queue still works until the page is closed.
    }
  }

  /** Whether the entries would outlast the page. */
  get isKept() {
    return this.#isKept;
  }

  get first() {
    return this.entries[0];
  }

  add(version, entry) {
    if (!this.first) this.version = version;
    this.entries.push({ ...entry, id: newId() });
    this.save();
  }

  // The first entry is done with, and the rest follow on this version.
  shift(version) {
    this.entries.shift();
    this.version = version;
    this.save();
  }

  hold() {
    this.held.push(...this.entries);
    this.clear();
  }

  release(version) {
    if (!this.first) this.version = version;
    this.entries.push(...this.held.splice(0));
    this.save();
  }

  clear() {
    this.entries = [];
    this.save();
  }

  save() {
    try {
      if (this.first || this.held.length) localStorage.setItem(this.#key, JSON.stringify(this));
      else localStorage.removeItem(this.#key);
      this.#isKept = true;
    } catch {
      this.#isKept = false;
    }
  }
}

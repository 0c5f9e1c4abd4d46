// A route's transcript: its last page, all that comes after, and earlier pages when they are wanted.

import { get, path, pause } from "./api.js";
import { redraw } from "./data.js";
import { connect } from "./socket.js";

const PAGE = 100;
const LARGE_PAGE_CHARS = 7_000_000; // The gateway ends a page early somewhat past this.

const isFull = (page) => page.length === PAGE || JSON.stringify(page).length > LARGE_PAGE_CHARS;

export class Transcript {
  lines = null; // Until the first page has come.
  draft = null;
  hasEarlier = false;
  problem = null;
  #opened;
  #loadingEarlier = null;

  constructor(key, onLine, signal) {
    Object.assign(this, { key, onLine });
    this.#opened = this.#open(signal);
  }

  /** Resolves once the line with this id has been read, wherever it is. */
  async reach(id) {
    await this.#opened;
    while (!this.lines.some((each) => each.id === id)) {
      const page = await this.#page({ after: this.#lastSeq });
      page.forEach((each) => this.#add(each));
      if (!isFull(page)) return;
    }
  }

  loadEarlier() {
    this.#loadingEarlier ??= this.#lastPage(this.lines[0].seq).finally(() => {
      this.#loadingEarlier = null;
    });
    return this.#loadingEarlier;
  }

  get #lastSeq() {
    return this.lines.at(-1)?.seq ?? 0;
  }

  #page(parameters) {
    return get(path(["routes", this.key, "transcript"], { ...parameters, limit: PAGE }));
  }

  async #lastPage(before) {
    const page = await this.#page({ before, from_end: true });
    this.lines = [...page, ...(this.lines ?? [])];
    this.hasEarlier = isFull(page);
    page.forEach(this.onLine);
    redraw();
  }

  async #open(signal) {
    while (!this.lines && !signal.aborted) {
      try {
        await this.#lastPage();
        this.problem = null;
      } catch (problem) {
        this.problem = problem;
        redraw();
        await pause();
      }
    }
    if (signal.aborted) return;
    const address = () => path(["follow"], { route: this.key, after: this.#lastSeq });
    const forgetDraft = () => this.#add({ partial: true, text: "" });
    connect(address, (line) => this.#add(line), forgetDraft, signal);
  }

  #add(line) {
    if (line.partial) {
      this.draft = line.text && line.seq >= this.#lastSeq ? line : null;
    } else if (line.seq > this.#lastSeq) {
      this.lines.push(line);
      this.draft = null;
      this.onLine(line);
    }
    redraw();
  }
}

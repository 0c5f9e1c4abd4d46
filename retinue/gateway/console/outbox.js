// Messages on their way to a route. Each keeps its id, so sending it again never sends it twice.

import { path, pause, post } from "./api.js";
import { redraw, refresh } from "./data.js";
import { kept, randomId } from "./identity.js";

const COMMAND = /^\s*\/[A-Za-z]+(\s|$)/; // So "/etc/hosts" is a message.

const outboxes = new Map();

export function outboxOf(key) {
  if (!outboxes.has(key)) outboxes.set(key, new Outbox(key));
  return outboxes.get(key);
}

/** A message is "sending", "waiting" for the gateway, "sent", or "failed" until a person acts. */
class Outbox {
  #isSending = false;

  constructor(key) {
    this.key = key;
    this.messages = kept.get(`outbox ${key}`) ?? [];
    for (const each of this.messages)
      if (each.isCommand) this.#fail(each, "The page was reloaded.");
    this.#sendAll();
  }

  add(text, attachments, agent) {
    const isSame = (each) => each.text === text && ["waiting", "failed"].includes(each.state);
    const unsure = attachments.length === 0 && this.messages.find(isSame);
    const isCommand = attachments.length === 0 && COMMAND.test(text);
    if (!unsure) this.messages.push({ id: randomId(), text, attachments, agent, isCommand });
    this.send(unsure || this.messages.at(-1));
  }

  send(message) {
    message.state = "sending";
    this.#sendAll();
  }

  remove(id) {
    if (!this.messages.some((each) => each.id === id)) return;
    this.messages = this.messages.filter((each) => each.id !== id);
    this.#save();
  }

  async #sendAll() {
    this.#save();
    if (this.#isSending) return;
    this.#isSending = true;
    const isDue = (each) => ["sending", "waiting"].includes(each.state);
    for (let next; (next = this.messages.find(isDue));) {
      await this.#try(next);
      this.#save();
      if (next.state === "waiting") await pause();
    }
    this.#isSending = false;
    refresh();
  }

  async #try(message) {
    const { id, text, agent, attachments, isCommand } = message;
    const body = isCommand ? { id, text, agent } : { id, text, agent, attachments };
    try {
      await post(path(["routes", this.key, isCommand ? "commands" : "messages"]), body);
      message.state = "sent";
    } catch (problem) {
      // A command does not wait: when the gateway is back, `/approve` may mean another prompt.
      if (problem.isOutage && !isCommand) message.state = "waiting";
      else this.#fail(message, problem.message);
    }
  }

  #fail(message, why) {
    Object.assign(message, { state: "failed", why });
  }

  #save() {
    const unsent = this.messages.filter((each) => each.state !== "sent");
    kept.set(`outbox ${this.key}`, unsent.length > 0 && unsent);
    redraw();
  }
}

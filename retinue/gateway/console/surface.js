// A surface. It is attached only while this page is open, or until its signal is aborted.

import { path } from "./api.js";
import { connect } from "./socket.js";

/** `await show(type, item)` resolves once the person can see it. */
export function attach(parameters, show, { onChange = () => {}, signal }) {
  async function receive({ type, seq, item }, answer) {
    if (type === "attached") onChange(true);
    if (!item) return;
    try {
      await show(type, item);
      answer({ type: "ack", seq });
    } catch (error) {
      answer({ type: error.isOutage ? "retry_after" : "failed", seq, error: error.message });
    }
  }

  const address = () => path(["surface"], parameters);
  connect(address, receive, () => onChange(false), signal);
}

// A surface over the WebSocket. It is attached only while this page is open.

import { path, token } from "./api.js";

const RETRY_MS = 1_000;

/** `await show(type, item)` resolves once the person can see it. Returns how to detach. */
export function attach(parameters, show, onChange = () => {}) {
  let socket;
  let timer;

  function open() {
    const address = new URL(path(["surface"], parameters), location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const encoded = btoa(token.get()).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    socket = new WebSocket(address, ["retinue", `bearer.${encoded}`]);
    socket.onmessage = ({ data, target }) => receive(target, JSON.parse(data));
    socket.onclose = () => {
      onChange(false);
      timer = setTimeout(open, RETRY_MS);
    };
  }

  async function receive(from, { type, seq, item }) {
    if (type === "attached") onChange(true);
    if (!item) return;
    const report = await show(type, item).then(
      () => ({ type: "ack", seq }),
      (error) => ({ type: "failed", seq, error: error.message }),
    );
    if (from.readyState === WebSocket.OPEN) from.send(JSON.stringify(report));
  }

  open();
  return () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}

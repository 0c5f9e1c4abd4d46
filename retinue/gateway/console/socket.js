// A WebSocket to the gateway, which opens again whenever it breaks.

import { token } from "./identity.js";

const RETRY_MS = 1_000;

/** `address()` is asked for each opening. `receive` gets a frame, and how to answer. */
export function connect(address, receive, onClose, signal) {
  let socket;
  let timer;

  function open() {
    const url = new URL(address(), location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const encoded = btoa(token).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    const own = (socket = new WebSocket(url, ["retinue", `bearer.${encoded}`]));
    const answer = (frame) => own.readyState === WebSocket.OPEN && own.send(JSON.stringify(frame));
    own.onmessage = ({ data }) => receive(JSON.parse(data), answer);
    own.onclose = () => {
      onClose();
      timer = setTimeout(open, RETRY_MS);
    };
  }

  signal?.addEventListener("abort", () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  });
  open();
}

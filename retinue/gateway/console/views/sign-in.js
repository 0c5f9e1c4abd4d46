import { get, path } from "../api.js";
import { redraw } from "../data.js";
import { h } from "../dom.js";
import { signIn, wasRefused } from "../identity.js";
import { submitted } from "../parts.js";

const REFUSED = "The gateway does not know this token.";

let problem = null;

async function tryToken(fields) {
  const secret = fields.token.trim();
  try {
    if (!/^[!-~]+$/.test(secret)) throw new Error(REFUSED);
    await get(path(["deployment"]), secret);
    signIn(secret, Boolean(fields.remember));
    problem = null;
  } catch (error) {
    problem = error.status === 401 ? REFUSED : error.message;
  }
  redraw();
}

export function signInView() {
  const why = problem ?? (wasRefused && "The gateway no longer knows your token.");
  const field = { name: "token", type: "password", required: true, autofocus: true };
  return h(
    "form.sign-in.card",
    { key: "sign in", method: "post", onsubmit: submitted(tryToken) },
    h("h1.brand", h("img", { src: "console/icon.svg", alt: "" }), "Retinue"),
    h("label.field", "Token", h("input", { ...field, autocomplete: "off" })),
    h(
      "p.quiet",
      "It is ",
      h("code", "RETINUE_TOKEN"),
      ", or else ",
      h("code", "retinue serve"),
      " printed it when it started.",
    ),
    h(
      "label.check",
      h("input", { name: "remember", type: "checkbox" }),
      "Remember it in this browser",
    ),
    why && h("p.problem", { role: "alert" }, why),
    h("button.primary", "Sign in"),
  );
}

// Who is signed in. A page has one identity for as long as it lives: any change loads it afresh, so
// no socket, value or half-typed text of one sign-in is there for the next.

const name = (what) => `retinue ${what} ${location.pathname}`;
const [SIGN_IN, SIGN_OUT, REFUSED, KEPT] = ["sign-in", "sign-out", "refused", "kept"].map(name);

export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A tab that slept through a sign-out still has its token, and must not use it. */
function stored() {
  const text = sessionStorage.getItem(SIGN_IN) ?? localStorage.getItem(SIGN_IN);
  const found = JSON.parse(text);
  return found?.lastSignOut === localStorage.getItem(SIGN_OUT) ? found : null;
}

const present = stored();
export const token = present?.secret;
export const wasRefused = sessionStorage.getItem(REFUSED) !== null;

export function signIn(secret, remember) {
  const record = { secret, id: randomId(), lastSignOut: localStorage.getItem(SIGN_OUT) };
  sessionStorage.removeItem(SIGN_IN);
  (remember ? localStorage : sessionStorage).setItem(SIGN_IN, JSON.stringify(record));
  location.reload();
}

/** It signs every tab of this browser out. */
export function signOut() {
  localStorage.removeItem(SIGN_IN);
  localStorage.setItem(SIGN_OUT, randomId());
  leave();
}

/** The gateway no longer knows the token. */
export function giveUp() {
  const isRemembered = JSON.parse(localStorage.getItem(SIGN_IN))?.id === present.id;
  if (isRemembered) localStorage.removeItem(SIGN_IN);
  sessionStorage.setItem(REFUSED, "");
  leave();
}

function leave() {
  for (const key of [SIGN_IN, KEPT]) sessionStorage.removeItem(key);
  document.body.replaceChildren();
  history.replaceState(null, "", location.pathname);
  location.reload();
}

const before = JSON.parse(sessionStorage.getItem(KEPT));
const values = present && before?.of === present.id ? before.values : {};

/** What outlasts a reload of this tab, but not its sign-in. */
export const kept = {
  get: (key) => values[key],
  set(key, value) {
    values[key] = value || undefined;
    try {
      sessionStorage.setItem(KEPT, JSON.stringify({ of: present.id, values }));
    } catch {
      // It is too large for the browser's storage, and lasts only as long as the page.
    }
  },
};

/** Back must not lead to an address of an earlier sign-in, since that holds ids. */
function claimAddress() {
  const isAnothers = history.state?.of && history.state.of !== present?.id;
  history.replaceState({ of: present?.id }, "", isAnothers ? location.pathname : undefined);
}

function checkStillSignedIn() {
  if (present && stored()?.id !== present.id) leave();
}

sessionStorage.removeItem(REFUSED);
for (const each of [localStorage, sessionStorage]) each.removeItem(name("token")); // An earlier release's.
if (!present) for (const key of [SIGN_IN, KEPT]) sessionStorage.removeItem(key);
claimAddress();
addEventListener("hashchange", claimAddress);
addEventListener("storage", checkStillSignedIn);
addEventListener("pageshow", checkStillSignedIn);

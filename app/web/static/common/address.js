// A page's state is in the address's fragment, which a browser sends to no server.

// A longer structure stays out of the address, as browsers refuse very long ones.
const MAX_LENGTH = 100_000;
// These pages are about the same molecule.
const TWINS = { molecule: "drugs", drugs: "molecule" };

export function address(page, state = {}) {
  const kept = Object.entries(state).filter(([, value]) => value && String(value).length <= MAX_LENGTH);
  return kept.length ? `#${page}?${new URLSearchParams(kept)}` : `#${page}`;
}

export function current(hash = location.hash) {
  const [name, query] = hash.slice(1).split(/\?(.*)/s);
  return { name, state: Object.fromEntries(new URLSearchParams(query)) };
}

/** Where the user last was on a page, in this browser tab. */
export const lastAddress = (page) => sessionStorage.getItem(page) ?? address(page);

export function visited(page, state) {
  sessionStorage.setItem(page, address(page, state));
  if (page in TWINS && state.q) {
    const { q, entry } = state;
    const twin = current(lastAddress(TWINS[page])).state;
    if (twin.q !== q) sessionStorage.setItem(TWINS[page], address(TWINS[page], { q, entry, method: twin.method }));
  }
  dispatchEvent(new Event("visited"));
}

/**
 * A function that puts the page's state in the address, as a new step for Back unless `replace`.
 * It does nothing once the user has left the page, so a late reply cannot move them.
 */
export function keeper(page, name) {
  return (state, { replace = false } = {}) => {
    const wanted = address(name, state);
    if (!page.isConnected || wanted === location.hash) return;
    history[replace ? "replaceState" : "pushState"](null, "", wanted);
    visited(name, state);
  };
}

// Talking to the server, and keeping the page's state in its address.

/** GET, or POST a file or an object. Throws an error whose message can be shown. */
export async function call(path, body, method = body ? "POST" : "GET") {
  const isJson = body && !(body instanceof Blob);
  let reply;
  try {
    reply = await fetch(`api/${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: isJson ? { "Content-Type": "application/json" } : {},
    });
  } catch {
    throw new Error("The server cannot be reached. Is molkind serve still running?");
  }
  const content = await reply.json().catch(() => null);
  if (reply.ok) return content;
  const detail = content?.detail;
  throw new Error(detail?.[0]?.msg ?? detail ?? `The server failed (${reply.status}).`);
}

/** A browser may drop the connection before it reads the server's own refusal. */
export function upload(path, file, parameters = {}) {
  if (file.size > 100 * 2 ** 20) {
    return Promise.reject(new Error("The limit is 100 MB. For larger files, use the command line."));
  }
  return call(`${path}?${new URLSearchParams({ name: file.name, ...parameters })}`, file);
}

/** Wraps `call`, so that a reply is dropped, and never settles, once a later one was asked for. */
export function latestOnly() {
  let newest = 0;
  return async (...request) => {
    const own = ++newest;
    const reply = request.length ? call(...request) : Promise.resolve();
    await reply.catch(() => {});
    return own === newest ? reply : new Promise(() => {});
  };
}

let covered;

/** The covered classes by id, each with its `children`. */
export function classes() {
  covered ??= call("classes").then((list) => {
    const byId = new Map(list.map((one) => [one.id, { ...one, children: [] }]));
    for (const one of list) for (const id of one.parents) byId.get(id).children.push(one.id);
    return byId;
  });
  covered.catch(() => (covered = undefined));
  return covered;
}

/** State is in the fragment, which a browser sends to no server. */
export function address(page, state = {}) {
  const query = new URLSearchParams(Object.entries(state).filter(([, value]) => value));
  return query.size ? `#${page}?${query}` : `#${page}`;
}

export function remember(page, state) {
  history.replaceState(null, "", address(page, state));
}

// Talking to the server.

const MAX_UPLOAD_MB = 100;

/** An error whose message is meant for the user. `status` is 0 if no reply came. */
export class Refusal extends Error {
  constructor(message, status = 0, { setting, choices } = {}) {
    super(message);
    Object.assign(this, { status, setting, choices });
  }
}

/** An address in the API. A list gives its parameter several times. */
export function url(path, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return `api/${path}${query && "?"}${query}`;
}

/** GET, or send a file or an object. Gives the reply's content and its headers. */
export async function exchange(path, { parameters, body, method = body ? "POST" : "GET" } = {}) {
  const isJson = body && !(body instanceof Blob);
  let reply, text;
  try {
    reply = await fetch(url(path, parameters), {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: isJson ? { "Content-Type": "application/json" } : {},
    });
    text = await reply.text();
  } catch {
    throw new Refusal("The server cannot be reached. Is molkind still running?");
  }
  const content = text && reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : {};
  if (reply.ok) return { content, headers: reply.headers };
  const cause = content.detail?.[0]?.msg ?? content.detail;
  throw new Refusal(cause ?? "The server failed. Its terminal has the details.", reply.status, content);
}

export const call = async (path, request) => (await exchange(path, request)).content;

/** A browser may drop the connection before it reads the server's own refusal of a large file. */
export async function upload(path, file, parameters) {
  if (file.size > MAX_UPLOAD_MB * 2 ** 20) {
    throw new Refusal(`${file.name} is over the limit of ${MAX_UPLOAD_MB} MB. Pack it with zip, or split it.`, 413);
  }
  return call(path, { parameters: { name: file.name, ...parameters }, body: file });
}

/** Wraps promises, so that one never settles once a later one, or none, has been given. */
export function latestOnly() {
  let newest = 0;
  return async (reply) => {
    const own = ++newest;
    await reply?.catch(() => {});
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

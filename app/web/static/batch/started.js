// The batches that this browser has started. The server tells of a batch only by its id.
import { address } from "../common/address.js";
import { call, upload } from "../common/server.js";

const KEY = "batches";

export const startedIds = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

export const batchPath = (id) => `batches/${encodeURIComponent(id)}`;

export function forget(id) {
  localStorage.setItem(KEY, JSON.stringify(startedIds().filter((one) => one !== id)));
}

/** Upload a file and, unless the user has gone elsewhere meanwhile, open its page. */
export async function startBatch(file, settings) {
  const from = location.hash;
  const { id } = await upload("batches", file, settings);
  localStorage.setItem(KEY, JSON.stringify([id, ...startedIds()]));
  if (location.hash === from) location.hash = address("batch", { id });
}

export async function discard(id) {
  await call(batchPath(id), { method: "DELETE" });
  forget(id);
}

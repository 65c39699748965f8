// Choosing a file, the list of batches, and a batch's progress.
import { address } from "../common/address.js";
import { count, counted, field, fill, h, notice, problem, quietButton } from "../common/dom.js";
import { fileDrop } from "../common/files.js";
import { QUESTIONS, questionChoice } from "../common/questions.js";
import { call } from "../common/server.js";
import { showResults } from "./results.js";
import { batchPath, discard, forget, startBatch, startedIds } from "./started.js";

const HINT =
  "Names, ids or structures in a list, CSV, TSV, xlsx, Parquet, JSON, SDF, MAF, mzTab-M, MGF or MSP; up to 100,000 records and 100 MB.";
const NO_REPLY = "The server is not answering. This page keeps trying.";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isUnfinished = ({ state }) => state === "waiting" || state === "running";

/** A batch's progress; null if it is no longer kept. Throws if the server gave no answer. */
async function progressOf(id) {
  try {
    return await call(batchPath(id));
  } catch (error) {
    if (error.status !== 404) throw error;
    forget(id);
    return null;
  }
}

/** Call `check` while the element is on show and it returns true. A failed request is tried again. */
async function watch(element, check) {
  const trouble = h("div");
  element.append(trouble);
  while (element.isConnected) {
    try {
      const goesOn = await check();
      fill(trouble);
      if (!goesOn) return;
      await pause(400);
    } catch {
      fill(trouble, notice(NO_REPLY));
      await pause(1500);
    }
  }
}

function stateInWords(batch) {
  if (batch.state === "waiting") return "Waiting for an earlier batch";
  if (batch.state === "failed") return "Failed";
  if (batch.state === "done") return counted(batch.total, "record");
  return batch.total ? `${count(batch.done)} of ${counted(batch.total, "record")}` : "Reading the file";
}

export async function batchPage(page, state) {
  if (!state.id) return chooser(page);
  const [title, words] = [h("h1"), h("p", { role: "status" })];
  const meter = h("progress", { "aria-label": "Progress" });
  const cancel = () => discard(state.id).then(() => location.replace("#batch"), (error) => running.append(problem(error)));
  const lead = h("p.muted", {}, "It goes on if you leave this page. The Batch tab brings you back.");
  const actions = h("p.row", {}, h("button", { onclick: cancel }, "Cancel"), h("a", { href: "#batch" }, "All batches"));
  const running = h("div", { hidden: true }, title, meter, words, lead, actions);
  fill(page, running);
  let batch;
  await watch(page, async () => {
    batch = await progressOf(state.id);
    if (!batch || !isUnfinished(batch)) return false;
    running.hidden = false;
    fill(title, batch.name);
    fill(words, stateInWords(batch));
    if (batch.total) Object.assign(meter, { max: batch.total, value: batch.done });
    return true;
  });
  if (!page.isConnected) return;
  if (batch?.state === "done") await showResults(page, batch, state);
  else chooser(page, batch?.error ?? "This batch is no longer kept. Upload the file again.");
}

function chooser(page, error) {
  const method = questionChoice();
  const [column, sheet] = [1, 2].map(() => h("input", { placeholder: "found by itself" }));
  const failure = h("div", {}, error && problem(error));
  const send = (file, settings) => {
    fill(failure);
    return startBatch(file, { method: method.value, structure_column: column.value, sheet: sheet.value, ...settings });
  };
  const list = h("div");
  fill(
    page,
    h("h1", {}, "Classify a file"),
    h("div.row", {}, field("Question", method), field("Structure column", column), field("Sheet", sheet)),
    fileDrop("Choose or drop a file", HINT, send),
    failure,
    list,
  );
  listBatches(list);
}

/** Each item is made once and then updated, so that a click on it is never lost. */
function listBatches(element) {
  const list = h("ul.card.listing");
  const section = h("section", { hidden: true }, h("h2", {}, "Your batches"), list);
  const items = new Map();
  fill(element, section);

  function newItem({ id, name, method }) {
    const words = h("span");
    const gone = () => {
      item.remove();
      section.hidden = !list.children.length;
    };
    const remove = quietButton("", () => discard(id).then(gone, (error) => element.append(problem(error))));
    const about = h("div", {}, h("a", { href: address("batch", { id }) }, name), h("small", {}, words, ` · ${QUESTIONS.get(method)}`));
    const item = h("li", {}, about, remove);
    list.append(item);
    section.hidden = false;
    return { words, remove };
  }

  watch(element, async () => {
    const batches = (await Promise.all(startedIds().map(progressOf))).filter(Boolean);
    for (const batch of batches) {
      if (!items.has(batch.id)) items.set(batch.id, newItem(batch));
      items.get(batch.id).words.textContent = stateInWords(batch);
      items.get(batch.id).remove.textContent = isUnfinished(batch) ? "Cancel" : "Remove";
    }
    return batches.some(isUnfinished);
  });
}

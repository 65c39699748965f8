import { count, drawing, field, fileDrop, fill, h, methodChoice, problem } from "./dom.js";
import { address, call, classes, upload } from "./server.js";
import { subgroups, treemap } from "./treemap.js";

const PAGE = 24;

export async function batchPage(page, state) {
  if (!state.id) return chooser(page);
  const path = `batches/${encodeURIComponent(state.id)}`;
  const meter = h("progress", { "aria-label": "Progress" });
  const words = h("p", { role: "status" });
  const cancel = async () => {
    page.remove();
    await call(path, null, "DELETE").finally(() => (location.hash = "#batch"));
  };
  const heading = h("h1");
  fill(page, heading, meter, words, h("button", { onclick: cancel }, "Cancel"));
  while (page.isConnected) {
    const batch = await call(path);
    if (batch.state === "failed") return chooser(page, batch.error);
    if (batch.state === "done") return browser(page, batch, path, state.class);
    fill(heading, batch.name);
    if (batch.total) Object.assign(meter, { max: batch.total, value: batch.done });
    const waiting = batch.state === "waiting" ? "Waiting for another batch." : "Reading the file.";
    fill(words, batch.total ? `${count(batch.done)} of ${count(batch.total)} records` : waiting);
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

function chooser(page, error) {
  const status = h("div", {}, error && problem(error));
  const [method, column, sheet] = [methodChoice(), h("input"), h("input")];
  column.placeholder = sheet.placeholder = "found by itself";
  const send = (file) => {
    fill(status, h("p", { role: "status" }, "Uploading."));
    const choices = { method: method.value, structure_column: column.value, sheet: sheet.value };
    upload("batches", file, choices).then(
      (batch) => (location.hash = address("batch", { id: batch.id })),
      (failure) => fill(status, problem(failure.message)),
    );
  };
  const formats = "SMILES or InChI lists, CSV, TSV, xlsx, Parquet, SDF, MAF, mzTab-M, MGF or MSP";
  fill(
    page,
    h("h1", {}, "Classify a file"),
    h("div.row", {}, field("Question", method), field("Structure column", column), field("Sheet", sheet)),
    fileDrop("Choose or drop a file", `${formats}; up to 100,000 records and 100 MB.`, send),
    status,
  );
}

async function browser(page, batch, path, current = "") {
  const covered = await classes();
  const { counts } = batch;
  const link = (id) => address("batch", { id: batch.id, class: id });
  const nameOf = (id) => covered.get(id)?.name ?? "Records with no answer";
  const total = current ? (counts[current] ?? 0) : batch.total;
  const present = Object.keys(counts).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const filter = h(
    "select",
    { onchange: () => (location.hash = link(filter.value)) },
    h("option", { value: "" }, "All records"),
    present.map((id) => h("option", { value: id, selected: id === current }, `${nameOf(id)} (${counts[id]})`)),
  );
  const downloads = ["excel-csv", "csv", "tsv", "xlsx", "jsonl", "sdf"].map((format) =>
    h("a.button", { href: `api/${path}/table?format=${format}` }, format),
  );
  const ids = current === "problems" ? [] : subgroups(current, total, counts, covered);
  const grid = h("div.grid");
  const more = h("button", { onclick: nextPage }, "Show more");
  fill(
    page,
    h("h1", {}, batch.name),
    h(
      "p",
      {},
      h("a", { href: link("") }, `${count(batch.total)} records`),
      counts.problems && [", ", h("a", { href: link("problems") }, `${count(counts.problems)} with no answer`)],
    ),
    h("div.row", {}, field("Class", filter), h("span.row", {}, "Download", downloads)),
    treemap(ids, counts, covered, link, page.clientWidth),
    h("h2", {}, `${current ? nameOf(current) : "All records"}: ${count(total)}`),
    grid,
    more,
  );

  async function nextPage() {
    more.disabled = true;
    const offset = grid.children.length;
    try {
      const cards = await call(`${path}/records?${new URLSearchParams({ class_id: current, offset })}`);
      grid.append(...cards.map(card));
      more.hidden = offset + PAGE >= total;
    } catch (error) {
      more.before(problem(error.message));
    }
    more.disabled = false;
  }
  await nextPage();
}

function card(record) {
  const title = h("b", {}, record.id ?? `Record ${record.row}`);
  if (!record.smiles) {
    return h("div.card", {}, title, h("code", {}, record.input), h("small", {}, record.error ?? "No structure."));
  }
  const href = address("molecule", { q: record.smiles });
  const names = h("small", {}, record.classes.slice(0, 3).join("; "));
  return h("a.card", { href }, drawing(record.svg, ""), title, names);
}

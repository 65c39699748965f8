// A finished batch: the chart of its levels, beside its records.
import { keeper } from "../common/address.js";
import { afterPause, count, counted, field, fill, h, problem, quietButton, separated } from "../common/dom.js";
import { downloads, savePng } from "../common/files.js";
import { QUESTIONS, inAddress } from "../common/questions.js";
import { classes, exchange, latestOnly, url } from "../common/server.js";
import { batchPath } from "./started.js";
import { below, label, levelList, sunburst } from "./sunburst.js";
import { recordTable } from "./table.js";

const PAGE = 24;
const PROBLEMS = "problems";
const FORMATS = { xlsx: "Excel workbook", "excel-csv": "CSV for Excel", csv: "CSV", tsv: "TSV", sdf: "SDF", jsonl: "JSON Lines" };

const asLevels = ([level1, level2, level3]) => ({ level1, level2, level3 });

export async function showResults(page, batch, state) {
  const covered = await classes();
  const [keep, latest, path] = [keeper(page, "batch"), latestOnly(), batchPath(batch.id)];
  const problems = batch.counts[PROBLEMS] ?? 0;
  const root = { name: "All molecules", molecules: batch.total - problems, below: batch.levels };
  const [chart, records] = [h("div"), h("div")];
  const search = h("input", { type: "search", placeholder: "name, kind or id" });
  search.oninput = afterPause(() => change({ search: search.value }, { replace: true }));
  const filter = classChoice(batch.counts, covered);
  filter.onchange = () => change({ class: filter.value });
  const only = (group) => () => change({ ...asLevels([]), search: (search.value = ""), class: group });
  search.value = state.search ?? "";
  fill(
    page,
    h("div.row.title", {}, h("h1", {}, batch.name), h("a", { href: "#batch" }, "New file, and all batches")),
    h(
      "p",
      {},
      `${counted(batch.total, "record")}: ${count(root.molecules)} classified`,
      problems > 0 && [", ", quietButton(`${count(problems)} with no answer`, only(PROBLEMS))],
      `. Question: “${QUESTIONS.get(batch.method)}”`,
    ),
    h("p.row", {}, "Download", downloads(FORMATS, (format) => url(`${path}/table`, { format }))),
    h(
      root.molecules ? "div.columns.charted" : "div",
      {},
      root.molecules > 0 && h("section.card", { "aria-label": "Levels" }, chart, figures(path)),
      h("section.card", { "aria-label": "Records" }, h("div.row.filters", {}, field("Search", search), field("Class", filter)), records),
    ),
  );

  function change(settings, how) {
    state = { ...state, offset: 0, ...settings };
    keep(state, how);
    return show();
  }

  /** The branches from the root to the chosen one. */
  function trail() {
    const branches = [root];
    for (const name of [state.level1, state.level2, state.level3]) {
      const next = branches.at(-1).below.find((one) => one.name === name);
      if (!next) break;
      branches.push(next);
    }
    return branches;
  }

  function drawChart(branches, level) {
    const choose = (chosen) => change({ ...asLevels(chosen), class: state.class === PROBLEMS ? "" : state.class });
    const crumbs = branches.map(({ name }, depth) => {
      const text = label(name, branches[depth - 1]?.name);
      return depth === level.length ? h("b", {}, text) : quietButton(text, () => choose(level.slice(0, depth)));
    });
    // A branch with nothing below it is shown among its siblings.
    const depth = Math.max(0, branches.findLastIndex((one) => below(one).length));
    const view = [branches[depth], level.slice(0, depth), choose];
    fill(chart, h("p.crumbs", {}, separated(crumbs, " › ")), sunburst(...view), levelList(...view));
  }

  async function show() {
    const branches = trail();
    const level = branches.slice(1).map((one) => one.name);
    const selection = { level, class_id: state.class, search: state.search, sort: state.sort ?? "levels", descending: state.descending };
    const offset = Number(state.offset) || 0;
    filter.value = state.class ?? "";
    if (root.molecules) drawChart(branches, level);
    records.setAttribute("aria-busy", true);
    try {
      const { content, headers } = await latest(exchange(`${path}/records`, { parameters: { ...selection, offset } }));
      const total = Number(headers.get("X-Total-Count"));
      const turn = (text, to) => {
        const onclick = () => change({ offset: to }).then(() => records.scrollIntoView({ block: "nearest" }));
        return h("button", { disabled: to < 0 || to >= total, onclick }, text);
      };
      const isFiltered = total < batch.total;
      const save = h("a", { href: url(`${path}/table`, { ...selection, format: "xlsx" }), download: "" }, "Download these");
      fill(
        records,
        h("p.links", { role: "status" }, h("b", {}, counted(total, "record")), isFiltered && [quietButton("Show all", only("")), total > 0 && save]),
        total > 0 && recordTable(content, selection, inAddress(batch.method), (order) => change(order, { replace: true })),
        total > PAGE && h("p.row.pager", {}, turn("Previous", offset - PAGE), `${count(offset + 1)} to ${count(offset + content.length)}`, turn("Next", offset + PAGE)),
      );
    } catch (error) {
      fill(records, problem(error, h("p", {}, h("button", { onclick: show }, "Try again"))));
    }
    records.setAttribute("aria-busy", false);
  }

  await show();
}

function classChoice(counts, covered) {
  const option = (id, name) => h("option", { value: id }, `${name} (${count(counts[id])})`);
  const present = Object.keys(counts).flatMap((id) => covered.get(id) ?? []);
  present.sort((first, second) => first.name.localeCompare(second.name));
  const unanswered = counts[PROBLEMS] && option(PROBLEMS, "No answer");
  return h("select", {}, h("option", { value: "" }, "Any class"), unanswered, present.map((one) => option(one.id, one.name)));
}

/** Links that save the whole batch's figures, with all three levels. */
function figures(path) {
  const link = (text, parameters) => h("a", { href: url(`${path}/levels`, parameters), download: "" }, text);
  const failure = h("div");
  const chart = (title, shape) => {
    const png = () => savePng(url(`${path}/levels`, { shape }), `molkind-${shape}.png`).catch((error) => fill(failure, problem(error)));
    return h("p.links", {}, title, link("SVG", { shape }), quietButton("PNG", png));
  };
  const counts = h("p.links", {}, "Counts", link("xlsx", { format: "xlsx" }), link("CSV", { format: "csv" }), link("Web page", { format: "html" }));
  return h("div.figures", {}, h("h3", {}, "Save a figure"), chart("Sunburst", "sunburst"), chart("Bar chart", "bar"), counts, failure);
}

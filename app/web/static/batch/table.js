// One page of a batch's records.
import { address } from "../common/address.js";
import { chebiLink, drawing, h, quietButton, sentence } from "../common/dom.js";
import { distinct } from "../molecule/answer.js";

const COLUMNS = { row: "#", name: "Name", kind: "Kind", levels: "Levels" };

function heading(key, { sort, descending }, onSort) {
  const order = key !== sort ? "none" : descending ? "descending" : "ascending";
  const onclick = () => onSort({ sort: key, descending: order === "ascending" && "true" });
  return h(`th.by-${key}`, { scope: "col", "aria-sort": order }, quietButton(COLUMNS[key], onclick));
}

function recordRow(record, method) {
  const number = h("td.row-number", { title: record.place }, record.row);
  const notes = record.notes.map((note) => h("small.note", {}, sentence(note)));
  if (!record.smiles) {
    const input = record.input !== record.name && h("code", {}, record.input.split("\n")[0]);
    const cause = [sentence(record.error ?? "there is no structure"), record.place && h("small", {}, `In the file: ${record.place}`)];
    return h("tr.unanswered", {}, number, h("td.name", {}, record.name, input), h("td", { colSpan: 2 }, cause, notes));
  }
  // Lipid shorthand says more than the SMILES that stands for it.
  const q = record.taken_for && !record.known && record.input ? record.input : record.smiles;
  const href = address("molecule", { q, method });
  const picture = h("a", { href, tabIndex: -1, "aria-hidden": true }, drawing(record.svg, ""));
  const { known } = record;
  const entry = known && chebiLink(known.id, known.name.toLowerCase() === record.name.toLowerCase() ? known.id : known.name);
  const names = h("div", {}, h("a", { href }, record.name), h("small", {}, entry));
  const [first, ...deeper] = distinct(record.levels);
  return h(
    "tr",
    {},
    number,
    h("td.name", {}, h("div.pictured", {}, picture, names)),
    h("td", {}, h("b", {}, record.kind?.name), h("small", {}, record.telling.slice(1).join("; ")), notes),
    h("td", {}, first, h("small", {}, deeper.join(" › "))),
  );
}

export function recordTable(records, order, method, onSort) {
  const headings = Object.keys(COLUMNS).map((key) => heading(key, order, onSort));
  return h("table.records", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, records.map((one) => recordRow(one, method))));
}

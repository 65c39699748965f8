// The parts of one molecule's answer.
import { address } from "../common/address.js";
import { chebiLink, counted, facts, h, notice, separated } from "../common/dom.js";

const UNFAMILIAR = "This is unlike anything that the networks were trained on, so doubt the classes that are only predicted.";
const SHOWN_ROLES = 5;

/** The path of levels, without those that only repeat the one above. */
export const distinct = (levels) => [...new Set(levels)];

/** How the input was read, and what went wrong on the way. */
export function notes(result) {
  const isPlain = result.known && [result.known.name, result.known.id].some((one) => one.toLowerCase() === result.input.toLowerCase());
  return [
    result.taken_for && !isPlain && h("p.muted.read-as", {}, `Read as ${result.taken_for}.`),
    result.id && h("p.muted.read-as", {}, `“${result.id}” was taken for the structure's name.`),
    [...result.changes, ...(result.unfamiliar ? [UNFAMILIAR] : []), ...result.warnings].map(notice),
  ];
}

function folded(items, shown, noun) {
  const listed = (some) => separated(some, ", ");
  const rest = items.slice(shown);
  return [listed(items.slice(0, shown)), rest.length > 0 && h("details.inline", {}, h("summary", {}, counted(rest.length, noun)), listed(rest))];
}

/** The kind, the levels and what ChEBI has. */
export function headline(result) {
  const { kind, known, related } = result;
  const other = ({ id, name, differs }) =>
    h("a", { href: address("molecule", { q: name, entry: id }), title: `Differs in ${differs}` }, name);
  return [
    h("h2.kind", {}, kind?.name ?? "No covered class applies"),
    h("ol.levels", { "aria-label": "Levels" }, distinct(result.levels).map((name) => h("li", {}, name))),
    facts([
      known && ["In ChEBI", [h("b", {}, known.name), " ", chebiLink(known.id)]],
      !known && result.inchikey && ["In ChEBI", "No entry in molkind's index has this very structure."],
      known?.roles.length > 0 && ["Roles", folded(known.roles.map(({ name }) => name), SHOWN_ROLES, "more role")],
      related.length > 0 && ["Other forms", folded(related.map(other), 3, "more form")],
    ]),
    notes(result),
  ];
}

/** The telling classes with their reasons. Each is a button that holds its class's id. */
export function tellingClasses(found, onChoose) {
  const item = (one) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", value: one.id, onclick: () => onChoose(one.id) },
        h("b", {}, one.name),
        one.basis === "ensemble" && h("span.tag", {}, "predicted"),
        h("span.why", {}, `It ${one.reason}.`),
      ),
    );
  return h("ul.telling", {}, found.filter((one) => one.telling).map(item));
}

/** The organic parts of a salt or mixture, each with a link to its own answer. */
export function components(parts, method) {
  const item = ({ smiles, classes }) => {
    const names = classes.filter((one) => one.telling).map((one) => one.name);
    return h("li", {}, h("a", { href: address("molecule", { q: smiles, method }) }, h("code", {}, smiles)), ` ${names.join("; ")}`);
  };
  return parts.length > 0 && [h("h3", {}, "Its organic parts"), h("ul.plain", {}, parts.map(item))];
}

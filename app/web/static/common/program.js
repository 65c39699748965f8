// What the registry holds on a class, with a word on what each figure means.
import { count, counted, facts, h } from "./dom.js";

const STANDINGS = {
  exact: ["Exact: it decides", "Structure settles this class, so the program's yes or no is the answer."],
  indicative: ["Indicative: it votes", "Structure only suggests this class, so the program is weighed with the networks."],
};
const ROUTES = {
  run: "A language model wrote it from ChEBI's definition, and refined it against the scores.",
  submit: "It was written from ChEBI's definition, and handed in to be scored.",
  drafter: "It was drafted by rule from ChEBI's drawing of the class, and then scored.",
};

function share(part, whole) {
  return whole ? `${count(part)} of ${count(whole)} (${Math.floor((100 * part) / whole)}%)` : "none to count";
}

function reviewed({ reviewers, own_model, rule }) {
  const subject = rule ? "The rule that this row shares was" : "It was";
  const judge = own_model ? ", by the model that wrote it" : "";
  return ["Reviewed by", reviewers.join(", "), `${subject} checked on test molecules, which were judged without sight of the code${judge}.`];
}

/** The source. A row of a series is quoted first, and marked where it stands. */
function listing(source, row) {
  if (!row) return h("pre", { tabIndex: 0 }, source);
  const lines = source.split(/(?<=\n)/);
  const [before, own, after] = [[0, row.first_line - 1], [row.first_line - 1, row.last_line], [row.last_line]].map(
    (range) => lines.slice(...range).join(""),
  );
  return [
    h("p", {}, `One rule decides ${counted(row.rows, "class", "classes")}, with a row for each. This is the row, at line ${row.first_line}:`),
    h("pre.own-row", {}, own.trim()),
    h("pre", { tabIndex: 0 }, before, h("mark", {}, own), after),
  ];
}

/** Scores, provenance and source. */
export function programDetails({ about, record, source, row }) {
  if (!record) return h("p.muted", {}, "This class has no program. The networks, trained on ChEBI's filing, predict it.");
  const { scores, provenance, review } = record;
  return [
    facts([["Program", ...STANDINGS[about.program]]]),
    h("h3", {}, "Scores"),
    facts([
      ["Members found", share(scores.found, scores.members), "Of the molecules that ChEBI files in this class, those that the program finds."],
      ["3-star members found", share(scores.found_3star, scores.members_3star), "The same, among the entries that ChEBI's curators have checked."],
      ["Matches that are filed", share(scores.found, scores.matches), "Of the molecules that the program finds, those that ChEBI files here. ChEBI leaves many true members unfiled, so a low share need not be a fault."],
    ]),
    h("h3", {}, "Provenance"),
    facts([
      ["Written by", provenance.author, ROUTES[provenance.route]],
      review && reviewed(review),
      ["Scored on", provenance.ontology_release, "The release of ChEBI, less the tenth that is held out for testing."],
      ["Version", h("code", {}, provenance.source_hash), "A hash of the source. A changed source does not run until it is accepted again."],
    ]),
    h("h3", {}, "Source"),
    listing(source, row),
  ];
}

// What the registry holds on a class.
import { count, h } from "./dom.js";

export function chebiLink(id) {
  if (!/^CHEBI:\d+$/.test(id)) return id;
  return h("a", { href: `https://www.ebi.ac.uk/chebi/${id}`, target: "_blank", rel: "noreferrer" }, id);
}

export function facts(entries) {
  const rows = entries.filter(Boolean).map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]);
  return h("dl", {}, rows);
}

/** Scores, provenance and source. */
export function programDetails({ about, record, source }) {
  if (!record) return h("p.muted", {}, "No rule stands behind this class: a trained model decides it.");
  const { scores, provenance } = record;
  const share = (found, all) => `${count(found)} of ${count(all)}`;
  return [
    facts([
      ["Program", about.program === "exact" ? "exact: it decides" : "indicative: it votes"],
      ["Filed members found", share(scores.found, scores.members)],
      ["3-star members found", share(scores.found_3star, scores.members_3star)],
      ["Matches that are filed", share(scores.found, scores.matches)],
      ["Written by", `${provenance.author}, through ${provenance.route}`],
      ["Scored on", provenance.ontology_release],
      ["Source hash", provenance.source_hash],
    ]),
    h("pre", { tabIndex: 0 }, source),
  ];
}

import { bar, fill, h, problem } from "./dom.js";
import { structureInput } from "./molecule.js";
import { facts } from "./program.js";
import { address, latestOnly, remember } from "./server.js";

export async function drugsPage(page, state) {
  const ask = latestOnly();
  const { input, element } = structureInput(state.q ?? "", update);
  const answer = h("div", { "aria-live": "polite" });
  const lead = "If this were a drug, which ATC codes would it have? A guess from structure, not medical advice.";
  fill(page, h("h1", {}, "Drug classes"), h("p.muted", {}, lead), element, answer);

  async function update() {
    if (page.isConnected) remember("drugs", { q: input.value });
    try {
      const reply = await ask("atc", { structure: input.value });
      if (reply.error) throw new Error(reply.error);
      fill(answer, reply.status === "ok" && prediction(reply));
    } catch (error) {
      fill(answer, problem(error.message));
    }
  }
  if (input.value) await update();
}

function prediction(reply) {
  const codes = (title, ranked) => [
    h("h2", {}, title),
    facts(ranked.slice(0, 4).map((one) => [`${one.code} ${one.name ?? ""}`, bar(one.probability)])),
  ];
  const drug = (one) => [`${one.name} (${one.codes.join(", ")})`, bar(one.similarity)];
  const telling = (one) => [
    h("a", { href: address("molecule", { q: reply.smiles, class: one.id }) }, one.name),
    `${one.with_code} of ${one.drugs} such drugs are ${one.code}`,
  ];
  return [
    reply.unlike_any_drug && h("p.notice", {}, "Unlike any known drug, so these codes are little more than guesses."),
    h(
      "div.columns",
      {},
      h("section.card", {}, codes("Anatomical group", reply.level1), codes("Therapeutic subgroup", reply.level2)),
      h(
        "section.card",
        {},
        h("h2", {}, "Most similar known drugs"),
        facts(reply.similar_drugs.map(drug)),
        reply.classes.length > 0 && [h("h2", {}, "ChEBI classes that speak for it"), facts(reply.classes.map(telling))],
      ),
    ),
  ];
}

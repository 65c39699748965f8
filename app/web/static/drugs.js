import { address, keeper } from "./common/address.js";
import { bar, drawing, facts, fill, h, notice, problem, working } from "./common/dom.js";
import { call, latestOnly } from "./common/server.js";
import { notes } from "./molecule/answer.js";
import { structureInput } from "./molecule/input.js";

const SHOWN_CODES = 4;

export async function drugsPage(page, state) {
  const [keep, latest, answer] = [keeper(page, "drugs"), latestOnly(), h("div", { "aria-live": "polite" })];
  const input = structureInput(state, {
    onEdit() {
      latest();
      answer.inert = true;
    },
    onKeep: (replace) => keep(input.state(), { replace }),
    onAsk: predict,
  });
  const lead = "If this were a drug, which ATC codes would it have? This is a guess from structure, not medical advice.";
  fill(page, h("h1", {}, "Drug classes"), h("p.muted", {}, lead), input.element, answer);

  async function predict() {
    const body = { structure: input.structure() };
    answer.inert = false;
    if (!body.structure.trim()) return fill(answer);
    fill(answer, working("Working…"));
    try {
      const [{ result, svg }, reply] = await latest(Promise.all([call("classify", { body }), call("atc", { body })]));
      input.answered(result);
      if (result.error) fill(answer, input.refusal(result.error, result.candidates));
      else if (reply.status !== "ok") fill(answer, problem(reply.error ?? "This stands for no structure."));
      else fill(answer, notes({ ...result, unfamiliar: false }), prediction(reply, svg));
    } catch (error) {
      fill(answer, input.refusal(error));
    }
  }

  if (state.q) await predict();
  else input.focus();
}

function prediction(reply, svg) {
  const codes = (title, ranked) => [
    h("h3", {}, title),
    facts(ranked.slice(0, SHOWN_CODES).map((one) => [`${one.code} ${one.name ?? ""}`, bar(one.probability)])),
  ];
  const drug = (one) => [`${one.name} (${one.codes.join(", ")})`, bar(one.similarity)];
  const telling = (one) => [
    h("a", { href: address("molecule", { q: reply.smiles, class: one.id }) }, one.name),
    `${one.with_code} of ${one.drugs} such drugs are ${one.code}`,
  ];
  return [
    reply.unlike_any_drug && notice("This is unlike any known drug, so these codes are little more than guesses."),
    reply.left_out.length > 0 && notice(`The codes are for ${reply.smiles}, leaving out ${reply.left_out.join(" and ")}.`),
    h(
      "div.columns",
      {},
      h("section.card", {}, h("figure", {}, drawing(svg, `Structure of ${reply.input}`))),
      h(
        "section.card.codes",
        {},
        codes("Chance of each anatomical group", reply.level1),
        codes("Chance of each therapeutic subgroup", reply.level2),
        h("h3", {}, "Most similar known drugs"),
        facts(reply.similar_drugs.map(drug)),
        reply.classes.length > 0 && [h("h3", {}, "ChEBI classes that speak for it"), facts(reply.classes.map(telling))],
      ),
    ),
  ];
}

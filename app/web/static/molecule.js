import { bar, drawing, field, fill, h, methodChoice, problem } from "./dom.js";
import { classGraph } from "./graph.js";
import { chebiLink, facts, programDetails } from "./program.js";
import { address, call, classes, latestOnly, remember } from "./server.js";

const EXAMPLES = {
  ethoxzolamide: "CCOc1ccc2nc(sc2c1)S(N)(=O)=O",
  cholesterol: "CC(C)CCC[C@@H](C)[C@H]1CC[C@H]2[C@@H]3CC=C4C[C@@H](O)CC[C@]4(C)[C@H]3CC[C@]12C",
  "linoleic acid": "CCCCC/C=C\\C/C=C\\CCCCCCCC(=O)O",
  "metformin hydrochloride": "CN(C)C(=N)NC(N)=N.Cl",
};
const BASES = {
  definition: "its definition, checked by an exact program",
  ensemble: "the votes of predictors",
  implied: "a subclass that holds",
};

/** A text area for a structure, with examples. `onChange` is called as the user types. */
export function structureInput(value, onChange) {
  const input = h("textarea", { rows: 2, value, spellcheck: false, autocapitalize: "off" });
  let timer;
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, 40);
  };
  const examples = Object.entries(EXAMPLES).map(([name, smiles]) => {
    const onclick = () => {
      input.value = smiles;
      onChange();
    };
    return h("button.quiet", { type: "button", onclick }, name);
  });
  const label = field("SMILES, InChI or molfile", input);
  return { input, element: h("div.grow", {}, label, h("p.examples", {}, "Try ", examples)) };
}

export async function moleculePage(page, state) {
  const covered = await classes();
  const [askClasses, askWhy] = [latestOnly(), latestOnly()];
  const { input, element } = structureInput(state.q ?? "", () => update());
  const method = methodChoice(state.method, () => update());
  const [status, figure, reason, tree] = ["div", "div.figure", "div", "div"].map((tag) => h(tag));
  reason.ariaLive = "polite";
  const wanted = h("input", { list: "class-names", placeholder: "a class, such as alkaloid" });
  const names = h("datalist", { id: "class-names" });
  wanted.oninput = () => {
    const text = wanted.value.toLowerCase();
    const close = [...covered.values()].filter((one) => one.name.toLowerCase().includes(text));
    close.sort((first, second) => first.name.length - second.name.length);
    fill(names, close.slice(0, 12).map((one) => h("option", { value: one.name })));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    if (wanted.value.trim()) explain(wanted.value);
  };
  const whyNot = h("form.row", { onsubmit }, field("Why not…", wanted), names, h("button", {}, "Ask"));
  const answer = h(
    "div.columns",
    { hidden: true },
    h("section.card", {}, figure, reason),
    h("section.card", {}, tree, whyNot),
  );
  fill(
    page,
    h("h1", {}, "What kind of molecule is this?"),
    h("div.row.top", {}, element, field("Question", method)),
    status,
    answer,
  );
  let graph;
  const query = () => ({ structure: input.value, method: method.value });
  const keep = (chosen) =>
    page.isConnected &&
    remember("molecule", { q: input.value, method: method.value.replace("default", ""), class: chosen });

  async function update(chosen) {
    keep(chosen);
    askWhy();
    answer.classList.add("stale");
    try {
      const { result, svg } = await askClasses("classify", query());
      if (result.status === "error") throw new Error(result.error);
      fill(status);
      answer.hidden = result.status !== "ok";
      if (answer.hidden) return;
      answer.classList.remove("stale");
      graph = classGraph(result.classes, covered, explain);
      fill(figure, drawing(svg, `Structure of ${result.smiles}`), h("code", {}, result.smiles));
      fill(tree, notes(result), graph.element, legend(), result.components.map(component));
      fill(reason, summary(result));
      if (chosen) await explain(chosen);
    } catch (error) {
      answer.hidden = true;
      fill(status, problem(error.message));
    }
  }

  function summary(result) {
    const items = result.classes.filter((one) => one.direct).map((one) => {
      const name = h("button.quiet", { type: "button", onclick: () => explain(one.id) }, one.name);
      return h("li", {}, name, ` ${one.reason}`);
    });
    return items.length ? h("ul.reasons", {}, items) : h("p.muted", {}, "No covered class applies.");
  }

  async function explain(classText) {
    try {
      const question = { ...query(), class_id: classText };
      const { explanation, svg } = await askWhy("explain", question);
      const details = await askWhy(`classes/${encodeURIComponent(explanation.id)}`);
      keep(explanation.id);
      graph.choose(explanation.id);
      figure.firstChild.replaceWith(drawing(svg, `Atoms concerned in ${explanation.name}`));
      fill(reason, explained(explanation, details), feedback(question, explanation.member));
      if (matchMedia("(max-width: 860px)").matches) figure.scrollIntoView();
    } catch (error) {
      fill(reason, problem(error.message));
    }
  }

  input.focus({ preventScroll: true });
  if (input.value) await update(state.class);
}

function notes(result) {
  const text = "Unlike anything that the networks were trained on: trust only classes held by definition.";
  return result.unfamiliar && h("p.notice", {}, text);
}

function legend() {
  const key = (basis, text) => h(`span.node.${basis}`, {}, text);
  return h("p.legend", {}, key("definition", "by definition"), key("ensemble", "predicted"), key("implied", "implied"));
}

function component({ smiles, classes: found }) {
  const names = found.filter((one) => one.direct).map((one) => one.name);
  const link = h("a", { href: address("molecule", { q: smiles }) }, h("code", {}, smiles));
  return h("p", {}, h("b", {}, "Component "), link, `: ${names.join("; ")}`);
}

function explained(why, details) {
  const votes = Object.entries(why.votes ?? {});
  return [
    h("h2", {}, why.member ? why.name : `Not ${why.name}`),
    h("p.reason", {}, why.basis === "definition" ? `This molecule ${why.reason}.` : why.reason),
    facts([
      ["In ChEBI", chebiLink(why.id)],
      ["Rests on", BASES[why.basis]],
      why.probability !== null && ["Chance that ChEBI files it here", bar(why.probability)],
      ...votes.map(([name, vote]) => [`Vote: ${name}`, vote === null ? "abstains" : bar(Number(vote))]),
    ]),
    h("details", {}, h("summary", {}, "Program and scores"), programDetails(details)),
  ];
}

function feedback(question, member) {
  const outcome = h("span.muted", { role: "status" });
  const button = (text, right) => {
    const onclick = () =>
      call("feedback", { ...question, member: member === right }).then(
        () => fill(outcome, `Saved as ${text.toLowerCase()}.`),
        (error) => fill(outcome, problem(error.message)),
      );
    return h("button", { type: "button", onclick }, text);
  };
  return h("p.row.feedback", {}, "This answer is", button("Right", true), button("Wrong", false), outcome);
}

// Why a molecule is or is not in one class, and the user's mark on that.
import { address } from "../common/address.js";
import { bar, chebiLink, facts, fill, h, problem, quietButton } from "../common/dom.js";
import { call } from "../common/server.js";

const VOTERS = {
  programs: "The class's program",
  fingerprint: "Fingerprint network",
  graph: "Graph network",
  guided: "Guided network",
};

function basis(why, { program }, method) {
  if (why.basis === "definition") return "its definition, checked by an exact program";
  if (why.basis === "implied") return "a subclass that holds";
  if (method === "programs") return "a program that only suggests the class";
  if (!program) return "the networks, as the class has no program";
  return method === "neural" ? "the networks alone, as you asked; the class also has a program" : "the networks, weighed with the class's program";
}

export function explanation(why, about, method) {
  const votes = Object.entries(why.votes).map(([name, vote]) => [VOTERS[name] ?? name, bar(vote)]);
  const figures = [why.probability !== null && ["Chance that ChEBI files it here", bar(why.probability)], ...votes].filter(Boolean);
  return [
    h("h2", {}, why.member ? why.name : `Not ${why.name}`),
    h("p.reason", {}, `This molecule ${why.reason}.`),
    h("p.muted", {}, `This rests on ${basis(why, about, method)}.`),
    h("p.links", {}, chebiLink(why.id), h("a", { href: address("registry", { class: why.id }) }, about.program ? "Program and scores" : "In the registry")),
    figures.length > 0 && h("details", {}, h("summary", {}, "Votes"), facts(figures)),
  ];
}

export const withdraw = ({ smiles, class_id }) => call("feedback", { method: "DELETE", body: { smiles, class_id } });

/** "Right" and "Wrong" or, if the user has marked this answer, their mark. `onChange` gets the new one. */
export function marking(why, question, mark, onChange) {
  const element = h("div.row.feedback", { role: "status" });
  const change = (request) => request.then(show).then(onChange, (error) => element.append(problem(error)));
  const button = (text, member) =>
    h("button", { type: "button", onclick: () => change(call("feedback", { body: { ...question, member } })) }, text);

  function show(now) {
    const word = now && (now.member === why.member ? "right" : "wrong");
    if (!now) fill(element, "This answer is", button("Right", why.member), button("Wrong", !why.member));
    else fill(element, h(`span.tag.${word}`, {}, `You marked this ${word}`), quietButton("Withdraw", () => change(withdraw(now).then(() => null))));
    return now;
  }
  show(mark);
  return element;
}

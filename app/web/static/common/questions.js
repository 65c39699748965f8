// The questions that can be asked of a molecule, by the name of their method.
import { h } from "./dom.js";

export const QUESTIONS = new Map([
  ["default", "What is it?"],
  ["curated", "Where would ChEBI file it?"],
  ["programs", "Programs only"],
  ["neural", "Networks only"],
]);

export function questionChoice(chosen, onchange) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("select", { onchange }, [...QUESTIONS].map(option));
}

/** A method as it stands in an address, where the default is left out. */
export const inAddress = (method) => (method === "default" ? "" : method);

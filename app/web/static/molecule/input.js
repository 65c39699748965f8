// Where a molecule is typed, chosen or drawn, and what is said if it cannot be read.
import { startBatch } from "../batch/started.js";
import { afterPause, field, fill, h, problem, quietButton } from "../common/dom.js";
import { call, latestOnly } from "../common/server.js";
import { suggesting } from "../common/suggesting.js";
import { openEditor } from "./editor.js";

const EXAMPLES = ["caffeine", "cholesterol", "ATP", "metformin hydrochloride", "PC 34:1", "CHEBI:45863"];
// "CO" is methanol, though many names begin so.
const PLAIN_SMILES = /^(Cl|Br|[BCNOPSFI\d()=#])+$/;
const MAX_NAME_LENGTH = 200;
// Typing that goes on within this time, in milliseconds, is one step for Back.
const ONE_BREATH = 1500;

/**
 * `onEdit` is called as soon as the text changes, `onKeep(replace)` when it belongs in the address,
 * and `onAsk` when it is worth an answer. With `replace`, the last text was only a draft of this one.
 * Tell `answered` what came of it.
 */
export function structureInput(state, { onEdit, onKeep, onAsk }) {
  const input = h("textarea", { rows: 1, value: state.q ?? "", spellcheck: false, autocapitalize: "off" });
  const latest = latestOnly();
  const names = suggesting(input, (chosen) => (chosen ? set(chosen.name, chosen.id) : submit()));
  // The ChEBI id behind a name that was chosen from a list, as the name alone may be ambiguous.
  let entry = state.entry;
  let [smiles, draft, isKept] = ["", null, true];

  function set(text, id) {
    [input.value, entry] = [text, id];
    fit();
    submit();
  }

  function submit() {
    typed.cancel();
    latest();
    keep(false);
    onAsk();
  }

  function keep(isDraft) {
    const goesOn = draft && input.value.startsWith(draft.text) && Date.now() - draft.time < ONE_BREATH;
    const replace = Boolean(draft && (goesOn || !smiles));
    [smiles, draft] = ["", isDraft ? { text: input.value, time: Date.now() } : null];
    isKept = true;
    onEdit();
    onKeep(replace);
  }

  const typed = afterPause(async () => {
    if (!isKept) keep(true);
    const start = input.value.trim();
    const mayBeName = start.length <= MAX_NAME_LENGTH && !PLAIN_SMILES.test(start);
    const found = mayBeName ? await latest(call("names", { parameters: { start } }).catch(() => [])) : [];
    const isWhole = !found.length || found.some((one) => one.text.toLowerCase() === start.toLowerCase());
    names.show(isWhole ? [] : found.map((one) => ({ ...one, hint: one.text === one.name ? one.id : one.name })));
    if (isWhole && !/^[a-z]$/.test(start)) onAsk();
  });

  // The user may leave for another tab before the pause has ended.
  input.onchange = () => isKept || keep(true);

  input.oninput = () => {
    [entry, isKept] = [undefined, false];
    fit();
    latest();
    onEdit();
    typed();
  };

  function fit() {
    input.rows = Math.min(Math.max(input.value.split("\n").length, Math.ceil(input.value.length / 80)), 4);
  }

  /** Why the text gave no answer, with what the user can do about it. */
  function refusal(cause, candidates = [], method) {
    if (candidates.length) {
      // The message ends by listing the candidates, which are buttons here.
      const end = cause.lastIndexOf(". ", cause.indexOf(candidates[0].id));
      const choice = ({ id, name }) => h("button", { onclick: () => set(name, id) }, name, h("small", {}, ` ${id}`));
      return problem(end < 0 ? cause : cause.slice(0, end), h("p.row", {}, "Did you mean", candidates.map(choice)));
    }
    const remedy = h("p");
    const onclick = () =>
      startBatch(new File([input.value], "pasted text"), { method }).catch((error) => fill(remedy, problem(error)));
    const isSeveral = cause.status >= 400 && input.value.trim().includes("\n");
    return problem(cause, isSeveral && fill(remedy, h("button", { onclick }, "Classify as a batch")));
  }

  const element = h(
    "div.grow",
    {},
    h(
      "div.entry",
      {},
      h("div.combo", {}, field("Name, ChEBI id, SMILES, InChI, InChIKey or molfile", input), names.list),
      h("button.primary", { type: "button", onclick: submit }, "Classify"),
      h("button", { type: "button", onclick: () => openEditor(smiles, set) }, "Draw"),
    ),
    h("p.examples", {}, "Try", EXAMPLES.map((text) => quietButton(text, () => set(text)))),
  );
  fit();
  return {
    element,
    refusal,
    focus: () => input.focus({ preventScroll: true }),
    state: () => ({ q: input.value, entry }),
    structure: () => entry ?? input.value,
    answered: (result) => (smiles = result.smiles ?? ""),
  };
}

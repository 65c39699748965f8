import { keeper } from "../common/address.js";
import { afterPause, counted, drawing, field, fill, h, problem, quietButton, separated, svgAddress, working } from "../common/dom.js";
import { inAddress, questionChoice } from "../common/questions.js";
import { call, classes, latestOnly } from "../common/server.js";
import { suggesting } from "../common/suggesting.js";
import { components, headline, tellingClasses } from "./answer.js";
import { explanation, marking } from "./explanation.js";
import { classGraph } from "./graph.js";
import { structureInput } from "./input.js";

const SUGGESTED_CLASSES = 8;

export async function moleculePage(page, state) {
  const [keep, latest] = [keeper(page, "molecule"), latestOnly()];
  const [status, shown] = [h("div.status"), h("div")];
  // The class that is explained, and whether the graph is open.
  let view = { class: state.class, all: state.all };
  const remember = (how) => keep({ ...input.state(), method: inAddress(method.value), ...view }, how);
  const input = structureInput(state, {
    onEdit: outdate,
    onKeep(replace) {
      view = { all: view.all };
      remember({ replace });
    },
    onAsk: classify,
  });
  const method = questionChoice(state.method, () => {
    remember();
    classify();
  });
  fill(page, h("h1", {}, "What kind of molecule is this?"), h("div.row.top", {}, input.element, field("Question", method)), status, shown);

  /** The answer on show is no longer for the text, so it can be neither used nor marked. */
  function outdate() {
    latest();
    fill(status);
    shown.inert = true;
  }

  async function classify() {
    outdate();
    const query = { structure: input.structure(), method: method.value };
    if (!query.structure.trim()) return fill(shown);
    fill(status, working("Working. A very large molecule can take some seconds."));
    try {
      const [{ result, svg }, covered] = await latest(Promise.all([call("classify", { body: query }), classes()]));
      input.answered(result);
      if (result.status !== "ok") {
        fill(shown);
        return fill(status, input.refusal(result.error ?? "This stands for no structure.", result.candidates));
      }
      const onView = (change, how) => {
        view = { ...view, ...change };
        remember(how);
      };
      fill(status);
      shown.inert = false;
      await showAnswer(shown, { result, svg, query, covered, view, onView });
    } catch (error) {
      fill(shown);
      fill(status, input.refusal(error, [], method.value));
    }
  }

  if (state.q) await classify();
  else input.focus();
}

async function showAnswer(shown, { result, svg, query, covered, view, onView }) {
  const latest = latestOnly();
  const [figure, reason, marked] = [h("figure"), h("div", { "aria-live": "polite" }), h("div")];
  const side = h("section.card.side", { "aria-label": "Structure and explanation" }, figure, reason);
  const telling = tellingClasses(result.classes, choose);
  const graph = classGraph(result.classes, covered, choose);
  const all = h("details.all", { open: Boolean(view.all) }, h("summary", {}, `Show all ${counted(result.classes.length, "class", "classes")}`), graph.element);
  all.ontoggle = () => all.isConnected && !shown.inert && onView({ all: all.open && "yes" }, { replace: true });
  const rest = h("section.card.rest", {}, h("h3", {}, "Telling classes"), telling, components(result.components, inAddress(query.method)), marked, whyNot(choose), all);
  fill(shown, h("div.answer", {}, h("section.card.headline", {}, headline(result)), side, rest));
  draw(svg, `Structure of ${result.known?.name ?? result.smiles}`);
  fill(reason, h("p.muted.hint", {}, svg ? "Choose a class to see its atoms." : "It has more atoms than a drawing could show. Its classes are not affected."));

  function draw(picture, alt) {
    const save = picture && h("a", { href: svgAddress(picture), download: "structure.svg" }, "Save as SVG");
    const identifiers = [result.smiles, result.inchikey].map((text) => text && h("code", {}, text));
    fill(figure, drawing(picture, alt), h("figcaption", {}, h("details", {}, h("summary", {}, "SMILES and InChIKey"), identifiers), save));
  }

  // An answer is shown even if the marks cannot be read.
  const marks = new Map();
  const stored = await call("feedback/marks").catch(() => []);
  for (const one of stored) if (one.smiles === result.smiles) marks.set(one.class_id, one);

  function listMarks() {
    const item = (one) => [one.member ? "is in " : "is not in ", quietButton(one.class_name ?? one.class_id, () => choose(one.class_id))];
    fill(marked, marks.size > 0 && [h("h3", {}, "Your marks"), h("p", {}, "You said that it ", separated([...marks.values()].map(item), "; "), ".")]);
  }

  async function explain(classText) {
    const question = { ...query, class_id: classText };
    fill(reason, working("Working…"));
    try {
      const { explanation: why, svg: picture } = await latest(call("explain", { body: question }));
      const onMark = (mark) => {
        if (mark) marks.set(why.id, mark);
        else marks.delete(why.id);
        listMarks();
      };
      draw(picture, `Atoms concerned in ${why.name}`);
      fill(reason, explanation(why, covered.get(why.id), query.method), marking(why, question, marks.get(why.id), onMark));
      return why.id;
    } catch (error) {
      draw(svg, `Structure of ${result.smiles}`);
      fill(reason, problem(error));
    }
  }

  function light(id) {
    graph.choose(id);
    for (const button of telling.querySelectorAll("button")) button.setAttribute("aria-pressed", button.value === id);
  }

  async function choose(classText) {
    const id = await explain(classText);
    if (!side.isConnected || shown.inert) return;
    light(id);
    onView({ class: id }, { replace: true });
    side.scrollIntoView({ block: "nearest" });
  }

  listMarks();
  if (view.class) light(await explain(view.class));
}

/** Asks about any class, by name. */
function whyNot(onAsk) {
  const latest = latestOnly();
  const input = h("input", { placeholder: "a class, such as alkaloid", autocomplete: "off", autocapitalize: "off" });
  const ask = (chosen) => {
    suggest.cancel();
    latest();
    if (chosen) input.value = chosen.text;
    if (input.value.trim()) onAsk(chosen?.id ?? input.value);
  };
  const names = suggesting(input, ask);
  const suggest = afterPause(async () => {
    const search = input.value.trim();
    const found = search ? await latest(call("classes", { parameters: { search } }).catch(() => [])) : [];
    names.show(found.slice(0, SUGGESTED_CLASSES).map(({ id, name }) => ({ id, text: name })));
  });
  input.oninput = suggest;
  return h("div.entry.why-not", {}, h("div.combo", {}, field("Why not…", input), names.list), h("button", { type: "button", onclick: () => ask() }, "Ask"));
}

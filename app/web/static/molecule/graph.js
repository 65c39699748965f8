// A molecule's classes as a vertical graph: the most specific on top, is_a edges going down.
import { h, vector } from "../common/dom.js";

/** Rows of classes. Each lies below all of its subclasses. */
function layers(found, covered) {
  const byId = new Map(found.map((one) => [one.id, one]));
  const depths = new Map();
  const depth = (id) => {
    if (!depths.has(id)) {
      const below = covered.get(id).children.filter((child) => byId.has(child));
      depths.set(id, byId.get(id).direct ? 0 : 1 + Math.max(0, ...below.map(depth)));
    }
    return depths.get(id);
  };
  const rows = [];
  for (const one of found) (rows[depth(one.id)] ??= []).push(one);
  return rows.filter(Boolean);
}

function legend() {
  const key = (basis, text) => h(`span.node.${basis}`, {}, text);
  return h("p.legend", {}, key("definition", "by definition"), key("ensemble", "predicted"), key("implied", "implied"));
}

/** Returns the element, and a function that marks one class and its lineage as chosen. */
export function classGraph(found, covered, onChoose) {
  const buttons = new Map();
  const edges = vector("svg", { "aria-hidden": true });
  const rows = layers(found, covered).map((row, level) => {
    const nodes = row.map((one) => {
      const properties = { type: "button", title: one.reason, onclick: () => onChoose(one.id) };
      const node = h(`button.node.${one.basis}${one.direct ? ".direct" : ""}`, properties, one.name);
      buttons.set(one.id, node);
      return node;
    });
    const caption = ["Most specific", "Which are kinds of"][level];
    return h("div.layer", {}, caption && h("h3", {}, caption), nodes);
  });
  const element = h("div.graph", {}, legend(), edges, rows);
  let lineage = new Set();

  function drawEdges() {
    const origin = element.getBoundingClientRect();
    const point = (node, side) => {
      const box = node.getBoundingClientRect();
      return [box.x + box.width / 2 - origin.x, box[side] - origin.y];
    };
    edges.replaceChildren();
    for (const [id, node] of buttons) {
      for (const parent of covered.get(id).parents.map((one) => buttons.get(one))) {
        if (!parent?.offsetParent || !node.offsetParent) continue;
        const [[x1, y1], [x2, y2]] = [point(node, "bottom"), point(parent, "top")];
        const d = `M${x1} ${y1}C${x1} ${(y1 + y2) / 2} ${x2} ${(y1 + y2) / 2} ${x2} ${y2}`;
        edges.append(vector("path", { d, class: lineage.has(id) ? "lit" : "" }));
      }
    }
  }

  function choose(chosen) {
    lineage = new Set(buttons.has(chosen) ? [chosen] : []);
    for (const id of lineage) for (const parent of covered.get(id).parents) lineage.add(parent);
    for (const [id, node] of buttons) {
      node.setAttribute("aria-pressed", id === chosen);
      node.classList.toggle("lit", lineage.has(id));
    }
    drawEdges();
  }

  new ResizeObserver(drawEdges).observe(element);
  return { element, choose };
}

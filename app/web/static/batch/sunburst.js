// One branch of the levels, as two rings that can be clicked and a list with the counts.
import { count, h, vector } from "../common/dom.js";

const RADII = [44, 124, 200];
const [FONT_SIZE, LINE_HEIGHT, MAX_LINES] = [10, 11.5, 3];
// In letters. A word that is longer than a line is set smaller, or at last cut.
const [LINE_LENGTH, MAX_WORD_LENGTH] = [13, 20];

/** A level with nothing to add repeats the one above. Beside its siblings, it is the rest of that. */
export function label(name, above) {
  return name === above && !name.startsWith("other") ? `other ${name}` : name;
}

/** The levels below one, or none if they only repeat its name. */
export function below({ name, below: levels }) {
  return levels.length === 1 && levels[0].name === name ? [] : levels;
}

/** Each arc is drawn in two halves, since SVG cannot draw a whole circle as one. */
function outline(inner, outer, start, end) {
  const arc = (radius, angles, sweep) =>
    angles.map((angle) => `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`).join(` A${radius} ${radius} 0 0 ${sweep} `);
  const angles = [start, (start + end) / 2, end];
  return `M${arc(outer, angles, 1)} L${arc(inner, angles.reverse(), 0)}Z`;
}

/** The name in the lines that there is room for. */
function wrapped(name, room) {
  const lines = name.match(new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?=\\s|$)|\\S{1,${LINE_LENGTH - 1}}-|\\S+`, "g"));
  const kept = lines.slice(0, Math.min(Math.floor(room / LINE_HEIGHT), MAX_LINES));
  const isCut = (line, at) => line.length > MAX_WORD_LENGTH || (at === kept.length - 1 && kept.length < lines.length);
  return kept.map((line, at) => (isCut(line, at) ? `${line.slice(0, LINE_LENGTH - 1)}…` : line));
}

function sectors(parent, path, ring, start, perMolecule, onChoose) {
  const [inner, outer] = RADII.slice(ring);
  if (!outer) return [];
  let end = start;
  return below(parent).map((level) => {
    const [from, to] = [end, (end += level.molecules * perMolecule)];
    const [name, own] = [label(level.name, parent.name), [...path, level.name]];
    const [radius, degrees] = [(inner + outer) / 2, (90 * (from + to)) / Math.PI];
    const lines = wrapped(name, (to - from) * radius);
    // Labels run along the radius, and are turned over on the left so that none is upside down.
    const transform = `rotate(${degrees - 90}) translate(${radius}) rotate(${degrees > 180 ? 180 : 0})`;
    const longest = Math.max(LINE_LENGTH, ...lines.map((line) => line.length));
    const sector = vector(
      "g",
      { class: "sector", "font-size": (FONT_SIZE * LINE_LENGTH) / longest },
      vector("title", {}, `${name}: ${count(level.molecules)}`),
      vector("path", { d: outline(inner, outer, from, to), fill: level.colour }),
      lines.map((line, at) => vector("text", { transform, y: LINE_HEIGHT * (at + 0.8 - lines.length / 2) }, line)),
    );
    sector.onclick = () => onChoose(own);
    return [sector, sectors(level, own, ring + 1, from, perMolecule, onChoose)];
  });
}

/** `branch` lies at `path`. `onChoose` gets the path of what was clicked; the centre leads up. */
export function sunburst(branch, path, onChoose) {
  const centre = vector(
    "g",
    { class: path.length ? "centre sector" : "centre" },
    path.length > 0 && vector("title", {}, "Up one level"),
    vector("circle", { r: RADII[0] - 2, fill: branch.colour ?? "#fff" }),
    vector("text", { class: "total", y: 3 }, count(branch.molecules)),
    vector("text", { y: 17 }, branch.molecules === 1 ? "molecule" : "molecules"),
  );
  centre.onclick = () => onChoose(path.slice(0, -1));
  const size = RADII.at(-1) + 2;
  const picture = { class: "sunburst", viewBox: `${-size} ${-size} ${2 * size} ${2 * size}`, role: "img", "aria-label": "Sunburst of the levels" };
  return vector("svg", picture, sectors(branch, path, 0, 0, (2 * Math.PI) / branch.molecules, onChoose), centre);
}

/** The inner ring as a list, for reading exact counts and for the keyboard. */
export function levelList(branch, path, onChoose) {
  const item = (level) => {
    const swatch = h("span.swatch");
    swatch.style.background = level.colour;
    const share = h("small", {}, `${((100 * level.molecules) / branch.molecules).toFixed(1)}%`);
    const cells = [swatch, h("span.name", {}, label(level.name, branch.name)), h("b", {}, count(level.molecules)), share];
    return h("li", {}, h("button", { type: "button", onclick: () => onChoose([...path, level.name]) }, cells));
  };
  return h("ul.level-list", { "aria-label": "Counts by level" }, below(branch).map(item));
}

// Building elements. Strings always become text, never markup.
import { Refusal } from "./server.js";

/** An element with properties, `on...` handlers and `aria-...` attributes, and children. */
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, children);
}

/** An SVG element with attributes and children. */
export function vector(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return fill(element, children);
}

/** Replace an element's children. Empty ones are skipped. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const separated = (items, separator) => items.map((item, at) => [at > 0 && separator, item]);

export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The server's SVG as an image, in which nothing can run. */
export function drawing(svg, alt) {
  return svg ? h("img.drawing", { alt, src: svgAddress(svg) }) : h("p.undrawn", {}, "Too large to draw");
}

/** One of the server's phrases as a sentence. What it puts in backquotes is shown as code. */
export function sentence(text) {
  // A file's name, or a name such as beta-lactam, keeps its first letter.
  const opened = text.replace(/^[a-z]+(?=[ :,])/, (word) => word[0].toUpperCase() + word.slice(1));
  const closed = /[.?!]$/.test(opened) ? opened : `${opened}.`;
  return closed.split(/`([^`]+)`/).map((part, at) => (at % 2 ? h("code", {}, part) : part));
}

/** Shows a message or a refusal. Any other error is the page's own fault, and goes to the console. */
export function problem(cause, ...remedies) {
  const isOwn = cause instanceof Error && !(cause instanceof Refusal);
  if (isOwn) reportError(cause);
  const text = isOwn ? "Something went wrong in this page. Reloading it may help." : (cause.message ?? cause);
  return h("div.problem", { role: "alert" }, sentence(text), remedies);
}

export const notice = (text) => h("p.notice", {}, sentence(text));

export const working = (text) => h("p.working", { role: "status" }, text);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export const quietButton = (text, onclick) => h("button.quiet", { type: "button", onclick }, text);

export const bar = (share) => h("span.bar", {}, h("meter", { value: share }), share.toFixed(2));

export const count = (number) => number.toLocaleString("en");

export const counted = (number, one, several = `${one}s`) => `${count(number)} ${number === 1 ? one : several}`;

/** Terms with their values, and with a sentence that explains them if there is one. */
export function facts(entries) {
  const row = ([term, value, note]) => [h("dt", {}, term), h("dd", {}, value, note && h("small", {}, note))];
  return h("dl", {}, entries.filter(Boolean).map(row));
}

export const outsideLink = (href, text) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);

export function chebiLink(id, text = id) {
  return /^CHEBI:\d+$/.test(id) ? outsideLink(`https://www.ebi.ac.uk/chebi/${id}`, text) : text;
}

/** The function, called only once the user has paused. `cancel` drops a waiting call. */
export function afterPause(action, milliseconds = 180) {
  let timer;
  const cancel = () => clearTimeout(timer);
  const delayed = () => {
    cancel();
    timer = setTimeout(action, milliseconds);
  };
  return Object.assign(delayed, { cancel });
}

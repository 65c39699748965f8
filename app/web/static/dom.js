// Building elements. Strings always become text, never markup.

/** An element with properties, `on...` handlers and `aria-...` attributes, and children. */
export function h(tag, properties = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "list") element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, children);
}

/** Replace an element's children. Empty ones are skipped. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** The server's SVG as an image, in which nothing can run. */
export function drawing(svg, alt) {
  return svg && h("img.drawing", { alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

export function problem(text) {
  return h("p.problem", { role: "alert" }, text.charAt(0).toUpperCase() + text.slice(1));
}

export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

export function bar(share) {
  return h("span.bar", {}, h("meter", { value: share }), share.toFixed(2));
}

export const count = (number) => number.toLocaleString("en");

/** A file chooser that also takes a dropped file. */
export function fileDrop(title, hint, onFile) {
  const input = h("input", { type: "file" });
  const take = (file) => file && onFile(file);
  input.onchange = () => {
    take(input.files[0]);
    input.value = "";
  };
  const ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  const ondragover = (event) => event.preventDefault();
  return h("label.drop", { ondrop, ondragover }, h("b", {}, title), h("small", {}, hint), input);
}

export function methodChoice(value, onchange) {
  const methods = {
    default: "What is it?",
    curated: "Where would ChEBI file it?",
    programs: "Programs only",
    neural: "Networks only",
  };
  const options = Object.entries(methods).map(([key, text]) =>
    h("option", { value: key, selected: key === value }, text),
  );
  return h("select", { onchange }, options);
}

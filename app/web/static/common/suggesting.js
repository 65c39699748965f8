import { fill, h } from "./dom.js";

let made = 0;

/**
 * Makes a text control a combobox. Suggestions have a `text` and a `hint`.
 * `onEnter` gets the one that was chosen, or nothing if Enter was pressed on the user's own text.
 */
export function suggesting(input, onEnter) {
  const list = h("ul.suggestions", { id: `suggestions-${++made}`, role: "listbox", "aria-label": "Suggestions" });
  let [shown, active] = [[], -1];

  function show(suggestions = []) {
    shown = suggestions;
    const option = (one, at) =>
      h("li", { id: `${list.id}-${at}`, role: "option", onclick: () => choose(one) }, one.text, h("small", {}, one.hint));
    fill(list, shown.map(option));
    list.hidden = !shown.length;
    input.setAttribute("aria-expanded", !list.hidden);
    activate(-1);
  }

  function activate(position) {
    active = position;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === active));
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }

  function choose(suggestion) {
    show();
    onEnter(suggestion);
  }

  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && shown.length) activate((Math.max(active, step < 0 ? 0 : -1) + step + shown.length) % shown.length);
    else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) choose(shown[active]);
    else if (event.key === "Escape") show();
    else return;
    event.preventDefault();
  };
  input.onblur = () => show();
  // A click on the list must not take the focus, and so close it, first.
  list.onmousedown = (event) => event.preventDefault();
  for (const [key, value] of Object.entries({ role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id })) {
    input.setAttribute(key, value);
  }
  show();
  return { list, show: (suggestions) => show(document.activeElement === input ? suggestions : []) };
}

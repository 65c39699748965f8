// Files going to the server, and coming from it.
import { fill, h, problem, svgAddress, working } from "./dom.js";

const PNG_WIDTH = 2400;
const SETTINGS = { structure_column: "column of structures", id_column: "column of names", sheet: "sheet" };

/**
 * A file chooser that also takes a dropped file. `send(file, settings)` uploads it.
 * If the server cannot tell which column or sheet is meant, the user is asked.
 */
export function fileDrop(title, hint, send) {
  const [input, status] = [h("input", { type: "file" }), h("div")];

  async function take(file, settings = {}) {
    if (!file) return;
    fill(status, working(`Reading ${file.name}…`));
    try {
      await send(file, settings);
      fill(status);
    } catch (error) {
      const { setting, choices } = error;
      const choice = (value) => h("button", { onclick: () => take(file, { ...settings, [setting]: value }) }, value);
      const asked = setting in SETTINGS && choices.length > 0;
      fill(status, problem(error, asked && h("p.row", {}, `Choose the ${SETTINGS[setting]}:`, choices.map(choice))));
    }
  }

  input.onchange = () => {
    take(input.files[0]);
    input.value = "";
  };
  const ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  const ondragover = (event) => event.preventDefault();
  return [h("label.drop", { ondrop, ondragover }, h("b", {}, title), h("small", {}, hint), input), status];
}

/** Links to downloads. `formats` gives each format's label, and `link(format)` its address. */
export function downloads(formats, link) {
  return Object.entries(formats).map(([format, label]) => h("a.button", { href: link(format), download: "" }, label));
}

/** Save an SVG, given by its address, as a PNG that is large enough to print. */
export async function savePng(source, name) {
  const svg = await (await fetch(source)).text();
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const { width, height } = root.viewBox.baseVal;
  const canvas = h("canvas", { width: PNG_WIDTH, height: (PNG_WIDTH * height) / width });
  // Firefox draws only an SVG that states its size.
  root.setAttribute("width", canvas.width);
  root.setAttribute("height", canvas.height);
  const image = h("img", { src: svgAddress(new XMLSerializer().serializeToString(root)) });
  await image.decode();
  canvas.getContext("2d").drawImage(image, 0, 0);
  h("a", { href: canvas.toDataURL(), download: name }).click();
}

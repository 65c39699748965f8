// The structure editor, in a dialog. Its script is loaded only when it is first opened.
import { fill, h, notice, working } from "../common/dom.js";

const MISSING =
  "The structure editor is not installed. The terminal that runs molkind says how to get it." +
  " Until then, copy a SMILES or a molfile from your own drawing program.";

/** Open the editor on a SMILES, which may be empty. `onDrawn` gets the drawing as SMILES. */
export async function openEditor(smiles, onDrawn) {
  const sheet = h("div.sheet", {}, working("Loading the editor…"));
  const use = h("button.primary", { type: "button", hidden: true }, "Use this structure");
  const buttons = h("p.row", {}, use, h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"));
  const dialog = h("dialog", { "aria-label": "Structure editor" }, sheet, buttons);
  let editor;
  dialog.onclose = () => {
    editor?.destroy();
    dialog.remove();
  };
  document.querySelector("main").append(dialog);
  dialog.showModal();

  const library = await import("../openchemlib.js").catch(() => null);
  if (!library) return sheet.replaceWith(notice(MISSING));
  if (!dialog.open) return;
  editor = new library.CanvasEditor(fill(sheet));
  try {
    if (smiles) editor.setMolecule(library.Molecule.fromSmiles(smiles));
  } catch {
    sheet.before(notice("The editor cannot show this structure, so it starts empty."));
  }
  use.hidden = false;
  use.onclick = () => {
    const drawn = editor.getMolecule().toIsomericSmiles();
    dialog.close();
    onDrawn(drawn);
  };
}

"""Draws a result's molecule, and shows a result as HTML."""

from collections.abc import Collection
from html import escape

from rdkit import rdBase
from rdkit.Chem.Draw import rdMolDraw2D

from molkind.chem.parsing import read_as_written
from molkind.ensemble.result import Result

# Laying out more atoms than this is slow, and gives nothing that can be read.
MAX_DRAWN_ATOMS = 400
_HIGHLIGHT = (1.0, 0.82, 0.35)


def svg(smiles: str, atoms: Collection[int] = (), size: tuple[int, int] = (300, 220)) -> str:
    """A result's SMILES, with these atoms highlighted. No text of the user's goes into it."""
    drawer = rdMolDraw2D.MolDraw2DSVG(*size, noFreetype=True)
    options = drawer.drawOptions()
    options.clearBackground = False
    options.includeMetadata = False
    options.setHighlightColour(_HIGHLIGHT)
    with rdBase.BlockLogs():
        mol = read_as_written(smiles)
    if mol and mol.GetNumAtoms() <= MAX_DRAWN_ATOMS:
        shown = [atom for atom in atoms if 0 <= atom < mol.GetNumAtoms()]
        rdMolDraw2D.PrepareAndDrawMolecule(drawer, mol, highlightAtoms=shown)
    drawer.FinishDrawing()
    text = str(drawer.GetDrawingText())
    return text[text.index("<svg") :]


def result_html(result: Result) -> str:
    """The drawn molecule beside its most specific classes."""
    title = f"<b>{escape(result.id or '')}</b> <code>{escape(result.input[:200])}</code>"
    if result.smiles is None:
        return f"<div>{title}<p>{escape(result.error or 'No structure.')}</p></div>"
    groups = [("", result.classes), *((part.smiles, part.classes) for part in result.components)]
    lists = "".join(
        (f"<p>Component <code>{escape(smiles)}</code></p>" if smiles else "")
        + "<ul>"
        + "".join(
            f'<li title="{escape(one.id)}"><b>{escape(one.name)}</b>: {escape(one.reason)}</li>'
            for one in classes
            if one.direct
        )
        + "</ul>"
        for smiles, classes in groups
    )
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start">'
        f'<div style="background:#fff">{svg(result.smiles)}</div>'
        f'<div style="flex:1 1 18em;min-width:0;overflow-wrap:anywhere">{title}{lists}</div></div>'
    )

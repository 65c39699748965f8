"""Draws a result's molecule, and shows a result as HTML."""

from collections.abc import Collection
from html import escape

from rdkit import rdBase
from rdkit.Chem.Draw import rdMolDraw2D

from molkind.chem.parsing import read_as_written
from molkind.chem.wording import counted
from molkind.ensemble.result import Membership, Result

# Laying out more atoms than this is slow, and gives nothing that can be read.
MAX_DRAWN_ATOMS = 400
_HIGHLIGHT = (1.0, 0.82, 0.35)


def svg(smiles: str, atoms: Collection[int] = (), size: tuple[int, int] = (300, 220)) -> str:
    """A result's SMILES, with these atoms highlighted. No text of the user's goes into it."""
    drawer = rdMolDraw2D.MolDraw2DSVG(*size, noFreetype=True)
    options = drawer.drawOptions()
    options.clearBackground = False
    options.includeMetadata = False
    options.fixedBondLength, options.maxFontSize = 38, 22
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
    """The drawn molecule beside its kind, levels and telling classes. The rest is folded away."""
    title = f"<b>{escape(result.id or '')}</b> <code>{escape(result.input[:200])}</code>"
    if result.smiles is None:
        return f"<div>{title}<p>{escape(result.error or 'No structure.')}</p></div>"
    lines = [f"Taken for {result.taken_for}"] if result.taken_for else []
    lines += [f"In ChEBI: {result.known.name} ({result.known.id})"] if result.known else []
    lines += [" > ".join(dict.fromkeys(result.levels)), *result.notes]
    kind = escape(result.kind.name if result.kind else "no class")
    body = f'<p style="font-size:1.25em;margin:.3em 0"><b>{kind}</b></p>'
    body += "".join(f"<div>{escape(line)}</div>" for line in lines) + _classes(result.classes)
    for part in result.components:
        body += f"<p>Component <code>{escape(part.smiles)}</code></p>{_classes(part.classes)}"
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start">'
        f'<div style="background:#fff">{svg(result.smiles)}</div>'
        f'<div style="flex:1 1 18em;min-width:0;overflow-wrap:anywhere">{title}{body}</div></div>'
    )


def _classes(classes: list[Membership]) -> str:
    told = _list([one for one in classes if one.telling])
    if rest := [one for one in classes if one.direct and not one.telling]:
        summary = counted(len(rest), "more class", "more classes").capitalize()
        return f"{told}<details><summary>{summary}</summary>{_list(rest)}</details>"
    return told


def _list(classes: list[Membership]) -> str:
    items = (
        f'<li title="{escape(one.id)}"><b>{escape(one.name)}</b>: {escape(one.reason)}</li>'
        for one in classes
    )
    return f"<ul>{''.join(items)}</ul>"

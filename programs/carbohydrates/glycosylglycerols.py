"""Modified alditols, glycerol too, that bear a glycosyl group."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@series(exact=True, scope="contains", rows=[
    row("CHEBI:63424", "glycosyl alditol derivative", None, None, within=("alditol derivative", "glycoside")),
    row("CHEBI:63427", "glycosylglycerol derivative", "glycerol", None, within="glycosyl alditol derivative"),
    row("CHEBI:63425", "galactosylglycerol derivative", "glycerol", "galactose", within="glycosylglycerol derivative"),
])  # fmt: skip
def classify(molecule: Molecule, alditol: str | None, donor: str | None) -> Verdict:
    residues = sugars(molecule)
    bonds = {one.anomeric_group for one in residues if one.link and donor in (None, one.name)}
    found = pick(
        (sugar for sugar in residues if sugar.kind == "alditol"),
        f"{alditol or 'alditol'} that bears {donor or 'a glycosyl group'}",
        lambda sugar: bonds & sugar.atoms and alditol in (None, sugar.name),
    )
    if found and molecule.verdict("carbohydrate"):
        return no("is an unmodified carbohydrate", found.atoms)
    return found

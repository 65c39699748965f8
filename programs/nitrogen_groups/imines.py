"""Imines. The C=N bonds in the rings of a tetrapyrrole belong to that skeleton."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import group_verdict
from molkind.chem.rings.pyrroles import pyrrole_arrays

NITROGEN = "[NX2+0;!$(N[#7,#8])]"


@series(exact=True, scope="contains", screen="N=[#6]", rows=[
    row("CHEBI:24783", "imine", "imine group", "[#6X3;!$([#6]-[!#6;!#1]);!$(c:[!c])]", within="organonitrogen compound"),
    row("CHEBI:33271", "aldimine", "aldimine group", "[CX3;H2,$([CH1][#6])]", within="imine"),
    row("CHEBI:33272", "ketimine", "ketimine group", "[#6]([#6])[#6]", within="imine"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, carbon: str) -> Verdict:
    pattern = f"{NITROGEN}={carbon}"
    found = group_verdict(molecule, noun, pattern)
    arrays = (array.atoms for array in pyrrole_arrays(molecule) if array.units > 3)
    if found and not molecule.anchors(pattern).difference(*arrays):
        return no("has such C=N bonds only in an array of four or more pyrrole rings", found.atoms)
    return found

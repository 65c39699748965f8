"""An amino-acid monoanion with an unprotonated amino group gamma to a carboxylate group.

An amino group that is also alpha to a carboxy group, as in glutamate, is named for that.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN

GAMMA = f"{AMINO_NITROGEN}-[C;!$(C=[O,S,N])]~C~C-C(=O)[O-]"


@program("CHEBI:71666", "gamma-amino acid anion", exact=True, scope="is", within="amino-acid anion")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    units = molecule.matches(GAMMA)
    if not units:
        return no("has no unprotonated amino group gamma to a carboxylate group")
    alpha = molecule.anchors("NCC(=O)[OD1]")
    for unit in units:
        if unit[0] not in alpha:
            return yes("has an amino group gamma to a carboxylate group", unit)
    return no("has a gamma-amino group only as that of an alpha-amino acid", units[0])

"""Suggested by a phosphate ester, with no net charge, on a glycerolipid, a sphingolipid or a
long or prenyl chain.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.glycolipids import lipid_chains
from molkind.chem.lipids.sphingolipids import sphingoids

PHOSPHATE_ESTER = "[#6]OP(=O)(O)O"


@program("CHEBI:16247", "phospholipid", exact=False, scope="is", screen=PHOSPHATE_ESTER)
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.find(PHOSPHATE_ESTER)
    if not phosphates or molecule.charge:
        return no("is not an uncharged phosphate ester")
    if molecule.has("C(=O)SCCNC(=O)CCN"):
        return no("is a thioester of coenzyme A or pantetheine")
    if (
        glycerolipids(molecule)
        or sphingoids(molecule)
        or lipid_chains(molecule)
        or molecule.has("CC(C)=C[CH2]OP")
    ):
        return yes("has a phosphate ester and a lipid chain", phosphates)
    return no("has no lipid chain")

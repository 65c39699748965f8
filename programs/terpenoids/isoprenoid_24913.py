"""A compound whose carbon skeleton is built of isoprene units, whole, rearranged or in part."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import prenyl_chains, terpenoid_frames
from molkind.chem.terpenoids.natural_products import (
    carotenoid_skeleton,
)
from molkind.chem.wording import counted

PARTS = {
    "two isoprene units joined head to tail": "[#6][C;!R]=C(-[#6])[CH2][CH2][CH;!R]=[C;!R]([CH3,$(C~O)])[#6]",
    "the branched chain of a tocopherol": "cOC([CH3])[CH2][CH2][CH2][CH]([CH3])C",
    "a trichothecene skeleton": "O1CC12C1CCC2(C)C2CCC(C)=CC2O1",
    "a podocarpane skeleton": "C1(C)(C)CCCC2(C)c3ccccc3CCC12",
    "the megastigmane skeleton of a C13 norisoprenoid": "[CH3]C1([CH3])C~C~C~C(~[CD1,$([CH2]O)])~C1~[C;x0,x2]~C~C[CH3]",
}


@program("CHEBI:24913", "isoprenoid", exact=False, scope="contains", screen="[#6][#6](~[#6])~[#6]")
def classify(molecule: Molecule) -> Verdict:
    for frame in terpenoid_frames(molecule):
        if frame.isoprene_units:
            units = counted(frame.isoprene_units, "isoprene unit")
            return yes(f"has a C{frame.carbons} skeleton of {units}", frame.atoms)
        return yes(
            f"has a C{frame.carbons} skeleton that is branched like a terpene's", frame.atoms
        )
    for chain in prenyl_chains(molecule):
        if len(chain.units) > 1:
            return yes(f"has a chain of {counted(len(chain.units), 'isoprene unit')}", chain.atoms)
        if not chain.saturated and molecule.anchors("O[P]", "[OH]") & set(chain.bearers):
            return yes("is a prenol or its phosphate", chain.atoms)
    for noun, smarts in PARTS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has {noun}", atoms)
    return (
        carotenoid_skeleton(molecule)
        or molecule.verdict("iridoid monoterpenoid")
        or molecule.verdict("gibberellin")
        or molecule.verdict("p-menthane monoterpenoid")
        or molecule.verdict("diterpene alkaloid")
        or no("has no carbon skeleton that is branched like a terpene's")
    )

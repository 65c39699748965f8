"""An oligosaccharide that bears fatty acyl groups, as lipid A does, or whose aglycone is a
phenolic lipid. Glycosides of other aglycones, such as glycerol or ceramide, are classed apart.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycolipids import lipid_chains
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.sugars.glycans import Glycan, glycosides

ALKYL_CHAIN = "[CH2][CH2][CH2]"
PHENOLIC_LIPID = "Oc1ccc(cc1)[CH2][CH2][CH2][CH2][CH2][CH2][CH2][CH2]"


@program(
    "CHEBI:35371",
    "lipooligosaccharide",
    exact=True,
    scope="is",
    within="oligosaccharide derivative",
    screen=ALKYL_CHAIN,
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an anion, which ChEBI classes apart from the acid")
    if not molecule.has(ALKYL_CHAIN):
        return no("has no lipid chain")
    if lipid_a := molecule.verdict("lipid As"):
        return lipid_a
    phenolic = molecule.anchors(PHENOLIC_LIPID)
    acyls = molecule.anchors("C=O") & {
        atom for chain in lipid_chains(molecule) for atom in chain.skeleton
    }
    acylated = {atom for carbon in acyls for atom in molecule.neighbours[carbon]}
    bound = glycosides(molecule)

    def is_lipid(glycan: Glycan) -> bool:
        if glycan in bound:
            return bool(glycan.atoms & phenolic)
        return bool(glycan.atoms & acylated)

    return pick(
        modified_glycans(molecule),
        "oligosaccharide with fatty acyl groups and no aglycone, or on a phenolic lipid",
        is_lipid,
    )

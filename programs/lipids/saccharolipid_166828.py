"""A lipid with a cyclic sugar: acylated, on a 3-hydroxy fatty acid, or in the head of a
diacylglycerol.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.fatty import fatty_acyls, some_chain
from molkind.chem.lipids.glycerolipids import glycerol_with
from molkind.chem.lipids.glycolipids import ring_sugars

FOREIGN_CORE = "[$([cR2;r6]),$(cOc)]"
GLYCOSYLOXY_ACID = "[OX2]1[CX4]C(O)C(O)C(O)[CH1]1O[CH1](CC(=O)O)[CH2][CH2][CH2][CH2]C"


@program(
    "CHEBI:166828",
    "saccharolipid",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen=("[O,#7][CX4;R][OX2;R].[CH2][CH2]C~C~C", "[CX4;R]([OX2;R])OCC(O)CO"),
)
def classify(molecule: Molecule) -> Verdict:
    residues = ring_sugars(molecule)
    if not residues:
        return no("has no sugar")
    on_sugar = {atom for sugar in residues for atom in sugar.atoms}
    if molecule.verdict("glycoglycerolipid") and glycerol_with(molecule, "acyl", "acyl", "head"):
        return yes("has a sugar in the head group of a diacylglycerol", on_sugar)
    if molecule.has(FOREIGN_CORE):
        return no("is built on fused or linked benzene rings, not on a lipid")
    if atoms := molecule.find(GLYCOSYLOXY_ACID):
        return yes("has a sugar glycosidically bound to a 3-hydroxy fatty acid", atoms)
    # An amide at the 5' end is that of a nucleoside antibiotic.
    on_sugar -= molecule.anchors("N[CH2]")
    return some_chain(
        fatty_acyls(molecule),
        lambda chain: (
            chain.link in on_sugar
            and chain.length >= 6
            and not chain.skeleton.isdisjoint(molecule.anchors("[CH2][CH2]"))
            and not (chain.kinds["other"] or chain.kinds["amino"])
        ),
        "a fatty acyl group of six or more carbons bound directly to a sugar",
    )

"""A lipid with a carbohydrate: a sugar that bears a fatty acyl group or a 3-hydroxy fatty acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.lipids.glycolipids import ring_sugars
from molkind.chem.picking import pick

ANOMERIC = "[CX4;R]([O,#7,c])[OX2;R]"
FOREIGN_CORE = "[$([cR2;r6]),$(cOc)]"
GLYCOSYLOXY_ACID = "[OX2]1[CX4]C(O)C(O)C(O)[CH1]1O[CH1](CC(=O)O)[CH2][CH2][CH2][CH2]C"


@program(
    "CHEBI:166828",
    "saccharolipid",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen=ANOMERIC,
)
def classify(molecule: Molecule) -> Verdict:
    # The fatty ester of a thioglycoside, such as a lincosamide, is a prodrug and no lipid.
    anomeric = molecule.anchors(ANOMERIC)
    residues = (
        [sugar for sugar in ring_sugars(molecule) if anomeric & sugar.atoms] if anomeric else []
    )
    if not residues:
        return no("has no sugar with oxygen, nitrogen or an aryl group on its anomeric carbon")
    on_sugar = {atom for sugar in residues for atom in sugar.atoms}
    if molecule.has(FOREIGN_CORE):
        return no("is built on fused or linked benzene rings, not on a lipid")
    if atoms := molecule.find(GLYCOSYLOXY_ACID):
        return yes("has a sugar glycosidically bound to a 3-hydroxy fatty acid", atoms)
    on_sugar -= molecule.anchors("N[CH2]")
    return pick(
        fatty_acyls(molecule),
        "fatty acyl group of six or more carbons bound directly to a sugar",
        lambda chain: (
            chain.link in on_sugar
            and chain.length >= 6
            and chain.skeleton & molecule.anchors("[CH2][CH2]")
            and not (chain.kinds["other"] or chain.kinds["amino"])
        ),
    )

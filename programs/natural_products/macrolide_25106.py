"""A lactone whose ring has twelve or more members and follows a polyketide's carbon chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import macrocycles

OTHER_LACTONES = {
    "the cyclic diester of a necine": "O=C(*)@OCC1~CCN2CCC(O)C12",
    "the cyclic diester of otonecine": "O=C(*)@OCC1=CCNCCC(O)C1=O",
    "the cyclic diester of a pyridine alkaloid": "O=C(@OCC(C)O)c1cccnc1",
}
GLYCOSIDIC_OXYGEN = "[O;R;!r5;!r6]@[CH;r6]1O[CH][CH](O)[CH](O)[CH]1O"
AMINO_ACID_ESTER = "[C;R](=O)(@O)[CH]-!@N"


@program("CHEBI:25106", "macrolide", exact=False, scope="contains", screen="[C;R](=O)@[O;R]")
def classify(molecule: Molecule) -> Verdict:
    # A small lactone across a large carbocycle, as in the cembranolides, does not close it.
    lactones = molecule.matches("[C;R;!r5;!r6](=O)@[O;R]")
    for cycle in macrocycles(molecule) if lactones else ():
        closed = any({carbon, oxygen} <= cycle.atoms for carbon, _, oxygen in lactones)
        if cycle.size < 12 or not closed:
            continue
        # Depsipeptides and ellagitannins close large lactones too, but not along a carbon chain.
        peptide = len(cycle.atoms & molecule.anchors("[#7]")) > 1
        if peptide or len(cycle.atoms & molecule.anchors("c")) > cycle.size // 3:
            continue
        for noun, smarts in OTHER_LACTONES.items():
            if atoms := molecule.find(smarts):
                return no(f"is {noun}, not the lactone of a polyketide", atoms)
        if atoms := cycle.atoms & molecule.anchors(GLYCOSIDIC_OXYGEN):
            return no("closes its lactone ring through a sugar, as a glycolipid does", atoms)
        if atoms := cycle.atoms & molecule.anchors(AMINO_ACID_ESTER):
            return no("is the lactone of a hydroxy amino acid, not of a polyketide", atoms)
        return yes(f"has a {cycle.size}-membered lactone ring on a carbon chain", cycle.atoms)
    return no("has no lactone ring of twelve or more members on a carbon chain")

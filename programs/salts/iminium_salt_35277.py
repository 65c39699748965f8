"""A salt whose cation has C=N+: a protonated or N-substituted imine, however the ion is drawn."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.salts import cation_verdict

IMINIUM = "[NX3+;!$(N~[!#6;!#1])]=[#6X3]"
# A resonance form of the same cation, with the charge on the ring chalcogen.
MESOMER = "[NX3+0;!$(N~[!#6;!#1]);!$(NC=[O,S])]-c1ccc2[c,n]cc[o,s;+]c2c1"
IMINE = "[NX2+0;!$(N~[!#6;!#1]);!$(N-C=[O,S])]=[#6X3;!$(*-[OX2H,OX1])]"


@program("CHEBI:35277", "iminium salt", exact=True, scope="assembly", within="organic salt")
def classify(molecule: Molecule) -> Verdict:
    if verdict := cation_verdict(molecule, "an iminium ion", IMINIUM, MESOMER):
        return verdict
    # A salt drawn as the neutral base beside its acid.
    imines = molecule.anchors(IMINE)
    charged = molecule.anchors("[+,+2,+3;!#1;!$(*~[-])]")
    if imines and not charged:
        amines = molecule.anchors("[NX3+0;!$(N~[!$([CX4]);!#1])]")
        if not amines and cation_verdict(molecule, "a protonated imine", IMINE):
            return yes("is the acid salt of an imine", imines)
    return no("has no cation with a positive nitrogen doubly bonded to carbon")

"""An ester of (1R)-trans-chrysanthemic or pyrethric acid with a natural (S)-rethrolone, whose side
chain is a (Z)-alk-2-enyl of four or five carbons.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

SIDE = r"[$([CH3]),$([CH2][CH3]),$([CH]=[CH2])]/[CH]=[CH]\[CH2]"
ESTERS = tuple(
    f"{SIDE}C1=C([CH3])[C@@H](OC(=O)[C@@H]2[C@@H]({alkenyl})C2([CH3])[CH3])[CH2]C1=O"
    for alkenyl in ("[CH]=C([CH3])[CH3]", r"/[CH]=C(\[CH3])C(=O)O[CH3]")
)


@program(
    "CHEBI:39098", "pyrethrins", exact=True, scope="is", within="cyclopropanecarboxylate ester"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(*ESTERS):
        return yes("is the chrysanthemate or pyrethrate of a natural rethrolone", atoms)
    return no("is not a (1R)-trans-chrysanthemate or pyrethrate of a natural (S,Z)-rethrolone")

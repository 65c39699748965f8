"""A (1->6)-linked glucosamine disaccharide that bears 3-hydroxy fatty acyl groups, with any core
sugars.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.glycans import glycans


@program(
    "CHEBI:25051",
    "lipid As",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen="NC(=O)CC(O)CCCCCCC",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an anion, which ChEBI classes apart from the acid")
    amide = "[NH]C(=O)[CH2][CH](O)CCCCCCC"
    for glycan in glycans(molecule):
        for donor, acceptor, locant in glycan.linkages:
            if locant == 6 and donor.bears(amide, 2) and acceptor.bears(amide, 2):
                return yes(
                    "has a (1->6)-linked hexosamine disaccharide with 3-hydroxy fatty amides",
                    donor.atoms | acceptor.atoms,
                )
    return no("has no (1->6)-linked hexosamine disaccharide with 3-hydroxy fatty amides")

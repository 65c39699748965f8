"""A pregnan-20-one with oxygen at C-11 or C-21, as adrenal steroids and their metabolites are.

Oxygen at C-17 alone marks the progestins. In drugs like fluticasone, C-20 is an ester's carbon.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import Steroid, steroids


def has_the_adrenal_oxygens(steroid: Steroid) -> bool:
    if steroid.has_atom("C(=O)[O,S]", 20):
        return bool(steroid.groups("[#8]", 11) and steroid.groups("[#8]", 17))
    ketone = steroid.name == "pregnane" and steroid.has_atom("C=O", 20)
    return ketone and bool(steroid.groups("[#8]", 11, 21))


@program(
    "CHEBI:50858",
    "corticosteroid",
    exact=False,
    scope="contains",
    within="steroid",
    screen="[C;R]C=O",
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        # Further methyl groups mark degraded triterpenes, and oxygen at C-14 the pregnanes of plants.
        plain = steroid.methyl_sites in ((10, 13), (13,)) and not steroid.modification
        if plain and has_the_adrenal_oxygens(steroid) and not steroid.groups("[#8]", 14):
            return yes("is a 20-oxo steroid with oxygen at C-11 or C-21", steroid.atoms)
    return no("is not a 20-oxopregnane with oxygen at C-11 or C-21")

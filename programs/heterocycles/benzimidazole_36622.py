"""The unsubstituted mancude parent of fused benzene and imidazole rings, in any tautomer."""

from molkind.chem import Molecule, Verdict, no, program, yes

SKELETON = "[#7]1~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2"


@program(
    "CHEBI:36622",
    "benzimidazole",
    exact=True,
    scope="is",
    within=("mancude organic heterobicyclic parent", "benzimidazoles"),
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(SKELETON)):
        return no("has no benzimidazole skeleton")
    return yes("is a tautomer of unsubstituted benzimidazole", atoms)

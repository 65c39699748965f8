"""A macrocycle of aromatic rings that are joined through one-atom bridges."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import macrocycles, small_rings
from molkind.chem.wording import counted


@program(
    "CHEBI:51197",
    "calixaromatic",
    exact=True,
    scope="contains",
    within=("macrocycle", "organic aromatic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    aromatic = molecule.find("a")
    for cycle in macrocycles(molecule):
        links = cycle.atoms - aromatic
        rings = [
            one
            for one in small_rings(molecule)
            if one.aromatic and len(one.atoms & cycle.atoms) > 2
        ]
        if (
            len(rings) > 2
            and len(links) == len(rings)
            and not any(links.intersection(molecule.neighbours[atom]) for atom in links)
        ):
            return yes(
                f"has a macrocycle of {counted(len(rings), 'aromatic ring')}, each one atom from the next",
                cycle.atoms,
            )
    return no("has no macrocycle of aromatic rings joined through single atoms")

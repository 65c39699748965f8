"""An anionic metal complex with halido ligands."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, element_name
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:51518",
    "halometallate anion",
    exact=True,
    scope="is",
    within=("halide", "polyatomic anion"),
)
def classify(molecule: Molecule) -> Verdict:
    for centre in metal_centres(molecule):
        if molecule.find("[#6;!$(C#[N,O])]").isdisjoint(centre.donors) and any(
            molecule.symbols[atom] in HALOGENS for atom in centre.donors
        ):
            return yes(
                f"is an anion with halido ligands on {element_name(centre.symbol)}",
                (centre.atom, *centre.donors),
            )
    return no("has no metal with halido ligands")

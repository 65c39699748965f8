"""A fluorometallate anion with an oxido ligand, terminal or bridging, on a metal that bears fluoride."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import METALS, element_name
from molkind.chem.composition.inorganic import metal_centres


@program(
    "CHEBI:51541",
    "fluorooxometallate anion",
    exact=True,
    scope="is",
    within="fluorometallate anion",
)
def classify(molecule: Molecule) -> Verdict:
    oxido = {
        oxygen
        for oxygen in molecule.anchors("[#8H0]")
        if all(molecule.symbols[atom] in METALS for atom in molecule.neighbours[oxygen])
    }
    fluorido = molecule.anchors("[#9]")
    for centre in metal_centres(molecule):
        if oxido.intersection(centre.donors) and fluorido.intersection(centre.donors):
            return yes(
                f"is an anion with fluorido and oxido ligands on {element_name(centre.symbol)}",
                (centre.atom, *sorted((oxido | fluorido).intersection(centre.donors))),
            )
    return no("has fluorido ligands on a metal, but no oxido ligand beside them", fluorido)

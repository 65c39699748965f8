"""An anion with halido ligands on a metal. In a perhalometallate there are no others."""

from collections.abc import Collection

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.composition.elements import HALOGENS, element_name
from molkind.chem.composition.inorganic import metal_centres


@series(exact=True, scope="is", rows=[
    row("CHEBI:51518", "halometallate anion", HALOGENS, "halido", within=("halide", "polyatomic anion")),
    row("CHEBI:51527", "fluorometallate anion", {"F"}, "fluorido", within="halometallate anion"),
    row("CHEBI:51520", "chlorometallate anion", {"Cl"}, "chlorido", within="halometallate anion"),
    row("CHEBI:51523", "bromometallate anion", {"Br"}, "bromido", within="halometallate anion"),
    row("CHEBI:51526", "iodometallate anion", {"I"}, "iodido", within="halometallate anion"),
    row("CHEBI:51519", "perhalometallate anion", HALOGENS, "halido", only=True, within="halometallate anion"),
    row("CHEBI:51528", "perfluorometallate anion", {"F"}, "fluorido", only=True, within=("fluorometallate anion", "perhalometallate anion")),
    row("CHEBI:51521", "perchlorometallate anion", {"Cl"}, "chlorido", only=True, within=("chlorometallate anion", "perhalometallate anion")),
    row("CHEBI:51524", "perbromometallate anion", {"Br"}, "bromido", only=True, within=("bromometallate anion", "perhalometallate anion")),
    row("CHEBI:51525", "periodometallate anion", {"I"}, "iodido", only=True, within=("iodometallate anion", "perhalometallate anion")),
])  # fmt: skip
def classify(
    molecule: Molecule, halogens: Collection[str], noun: str, *, only: bool = False
) -> Verdict:
    ligands = f"{'only ' * only}{noun} ligands"
    for centre in metal_centres(molecule):
        halido = [molecule.symbols[atom] in halogens for atom in centre.donors]
        inorganic = molecule.find("[#6;!$(C#[N,O])]").isdisjoint(centre.donors)
        if inorganic and any(halido) and (all(halido) or not only):
            return yes(
                f"is an anion with {ligands} on {element_name(centre.symbol)}",
                (centre.atom, *centre.donors),
            )
    return no(
        f"has no metal with {ligands}",
        [atom for centre in metal_centres(molecule) for atom in centre.donors],
    )

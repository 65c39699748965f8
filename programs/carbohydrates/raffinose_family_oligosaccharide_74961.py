"""Sucrose extended at O-6 of its glucose by a chain of (1->6)-linked alpha-D-galactosyl residues."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans
from molkind.chem.sugars.glycans import Glycan
from molkind.chem.sugars.residues import Sugar


def identity(sugar: Sugar) -> tuple[str | None, ...]:
    return (sugar.anomer, sugar.series, sugar.name, sugar.form)


def is_galactosyl_sucrose(glycan: Glycan) -> bool:
    glucoses = [s for s in glycan.residues if identity(s) == ("alpha", "D", "glucose", "pyranose")]
    fructoses = [s for s in glycan.residues if identity(s) == ("beta", "D", "fructose", "furanose")]
    if glycan.size < 3 or len(glucoses) != 1 or len(fructoses) != 1:
        return False
    if glucoses[0].anomeric_group != fructoses[0].anomeric_group:
        return False
    end = glucoses[0]
    for _ in range(glycan.size - 2):
        added = glycan.on(end, 6)
        if added is None or identity(added) != ("alpha", "D", "galactose", "pyranose"):
            return False
        end = added
    return True


@program(
    "CHEBI:74961",
    "raffinose family oligosaccharide",
    exact=True,
    scope="is",
    within="oligosaccharide",
)
def classify(molecule: Molecule) -> Verdict:
    # A chain of n plain hexoses has 6n carbons and 5n + 1 oxygens.
    if 6 * (molecule.elements["O"] - 1) != 5 * molecule.elements["C"]:
        return no("is not made of unmodified hexose residues alone")
    return pick(
        free_glycans(molecule),
        "sucrose with an alpha-(1->6)-galactosyl chain on its glucose",
        is_galactosyl_sucrose,
    )

"""An anion of a 2'-deoxyribonucleoside with a terminal triphosphate that is at least partly ionised."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import has_deoxyribose
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:61662",
    "2'-deoxyribonucleoside triphosphate oxoanion",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
    screen="POPOP",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    oxolanes = molecule.find("O1CCCC1")
    return pick(
        nucleotides(molecule),
        "2'-deoxyribonucleoside with an ionised triphosphate",
        lambda unit: (
            has_deoxyribose(unit, 2)
            and oxolanes.issuperset(unit.sugar.carbons[:4])
            and any(
                unit.phosphorus_at(locant) == 3 and chain.charge < 0 and not chain.ends
                for locant, chain in unit.phosphates.items()
            )
        ),
    )

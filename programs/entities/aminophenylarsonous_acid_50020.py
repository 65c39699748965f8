"""A phenylarsonous acid with at least one amino group on its benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:50020",
    "aminophenylarsonous acid",
    exact=True,
    scope="contains",
    within=("arsenic molecular entity", "oxoacid"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .pick(is_free, "only within a larger ring system")
        .bearing("arsonous acid group", "[#33X3]([OX2H])[OX2H]")
        .bearing("amino group", AMINO)
        .decide()
    )

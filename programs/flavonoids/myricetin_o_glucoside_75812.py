"""Myricetin with a glucosyl group on one of its oxygens."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.flavonoids import flavonoid
from molkind.chem.natural_products import holds_sugar

MYRICETIN = {"3", "5", "7", "3'", "4'", "5'"}


@program(
    "CHEBI:75812",
    "myricetin O-glucoside",
    exact=True,
    scope="contains",
    within="glycosyloxyflavone",
)
def classify(molecule: Molecule) -> Verdict:
    for core in flavonoid(molecule, "flavone").cores:
        if (
            set(core.positions("[#8;!$(*=*);!$(O[CH3])]"))
            == MYRICETIN
            == set(core.positions("*")) - {"4"}
        ):
            if holds_sugar(molecule, core.atoms, "glucose"):
                return yes("is myricetin with a glucosyl group on oxygen", core.atoms)
            return no("has no glucosyl group on myricetin", core.atoms)
    return no("does not have the oxygen pattern of myricetin")

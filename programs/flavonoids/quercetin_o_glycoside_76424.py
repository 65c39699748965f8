"""Quercetin with a glycosyl group on one of its oxygens."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.flavonoids import flavonoid
from molkind.chem.natural_products import glycans_on

QUERCETIN = {"3", "5", "7", "3'", "4'"}


@program(
    "CHEBI:76424",
    "quercetin O-glycoside",
    exact=True,
    scope="contains",
    within="glycosyloxyflavone",
)
def classify(molecule: Molecule) -> Verdict:
    for core in flavonoid(molecule, "flavone").cores:
        if (
            set(core.positions("[#8;!$(*=*);!$(O[CH3])]"))
            == QUERCETIN
            == set(core.positions("*")) - {"4"}
        ):
            if glycans_on(molecule, core.atoms):
                return yes("is quercetin with a glycosyl group on oxygen", core.atoms)
            return no("has no glycosyl group on quercetin", core.atoms)
    return no("does not have the oxygen pattern of quercetin")

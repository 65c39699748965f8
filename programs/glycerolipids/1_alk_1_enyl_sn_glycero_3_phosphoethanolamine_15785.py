"""Glycerol with alkenyl at sn-1, hydroxy at sn-2 and phosphoethanolamine at sn-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:15785",
    "1-(alk-1-enyl)-sn-glycero-3-phosphoethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkenyl", "H", "phosphoethanolamine", sn=True, charge="uncharged"
    )

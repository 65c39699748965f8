"""Deprotonated taurine with a fatty acyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import fatty_acyls, some_chain
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:132040",
    "fatty acid-taurine conjugate(1-)",
    exact=True,
    scope="is",
    within="fatty amide",
    screen="[NH1][CH2][CH2]S(=O)(=O)[OX1-]",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -1):
        return no(fault)
    return some_chain(
        fatty_acyls(molecule, "[NH1][CH2][CH2]S(=O)(=O)[OX1-]"),
        lambda chain: True,
        "a fatty acyl group on the nitrogen of deprotonated taurine",
    )

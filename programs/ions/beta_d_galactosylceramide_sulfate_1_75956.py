"""Sphingosine with an N-acyl group and 3-O-sulfo-D-galactosyl at C-1, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.head_groups import Head
from molkind.chem.lipids.sphingolipids import sphingoid_with

HEAD = Head("3-O-sulfo-D-galactosyl", "O[C@@H]1O[C@H](CO)[C@H](O)[C@H](OS(=O)(=O)O)[C@H]1O")


@program(
    "CHEBI:75956",
    "beta-D-galactosylceramide sulfate(1-)",
    exact=True,
    scope="is",
    within="N-acyl-(3-O-sulfo-D-galactosyl)sphingosine(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head=HEAD, charge=-1)

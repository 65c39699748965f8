"""An oligonucleotide with sulfur on a backbone phosphorus."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:76674",
    "phosphorothioate oligonucleotide",
    exact=True,
    scope="is",
    within="oligonucleotide",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorothioate linkage",
        lambda unit: unit.sugar.bears("OP(~S)OC", 3),
    )

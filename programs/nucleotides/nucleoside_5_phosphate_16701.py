"""A purine or pyrimidine nucleoside with one to four phosphates in a chain at O-5'; the chain may
end in a second one.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import mononucleotides
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:16701",
    "nucleoside 5'-phosphate",
    exact=True,
    scope="is",
    within="nucleotide",
)
def classify(molecule: Molecule) -> Verdict:
    head_to_head = [(first, second) for _, first, _, second in nucleoside_bridges(molecule)] == [
        (5, 5)
    ]
    units = nucleotides(molecule) if head_to_head else mononucleotides(molecule)
    if not all(unit.family.endswith(("purine", "pyrimidine")) for unit in units):
        return no("has a base that is neither a purine nor a pyrimidine")
    return pick(
        units,
        "nucleoside, other than the carrier in a coenzyme or nucleotide-sugar, with one to four phosphates at 5'",
        lambda unit: 1 <= unit.phosphorus_at(5) <= 4,
    )

"""A ring of five or more D-glucopyranose residues that alpha-1,4 bonds join."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    free_glycans,
)


@program(
    "CHEBI:23456", "cyclodextrin", exact=True, scope="is", within=("oligosaccharide", "macrocycle")
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "ring of five or more alpha-1,4-linked D-glucose residues",
        lambda glycan: (
            glycan.cyclic
            and glycan.size > 4
            and all(
                (link.donor.name, link.donor.series, link.donor.anomer, link.locant)
                == ("glucose", "D", "alpha", 4)
                for link in glycan.linkages
            )
        ),
    )

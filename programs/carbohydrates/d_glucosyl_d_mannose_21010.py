"""D-Mannose that bears one D-glucosyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:21010", "D-glucosyl-D-mannose", exact=True, scope="is", within="glycosylmannose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "D-glucosyl group on D-mannose",
        lambda glycan: all(
            (link.donor.name, link.donor.series, link.acceptor.series) == ("glucose", "D", "D")
            for link in glycan.linkages
        ),
    )

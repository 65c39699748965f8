"""A disaccharide of two D-glucosamine residues, N-acylated or not, joined beta-(1->4)."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import Glycan, glycans


def is_chitobiose(glycan: Glycan) -> bool:
    return (
        glycan.size == 2
        and all((sugar.series, sugar.name) == ("D", "glucosamine") for sugar in glycan.residues)
        and any(
            link.locant == 4 and link.donor.anomer == "beta" and link.donor.form == "pyranose"
            for link in glycan.linkages
        )
    )


@program("CHEBI:50674", "chitobioses", exact=True, scope="contains", within="amino disaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycans(molecule), "beta-D-glucosaminyl-(1->4)-D-glucosamine disaccharide", is_chitobiose
    )

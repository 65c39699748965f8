"""A glycosaminoglycan in which uronic acid and amino sugar residues alternate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:37395", "mucopolysaccharide", exact=True, scope="contains", within="glycosaminoglycan"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "chain in which uronic acids and amino sugars alternate",
        lambda glycan: (
            glycan.size > 10
            and all(
                (donor.kind == "uronic acid" and acceptor.amino)
                or (donor.amino and acceptor.kind == "uronic acid")
                for donor, acceptor, _ in glycan.linkages
            )
        ),
    )

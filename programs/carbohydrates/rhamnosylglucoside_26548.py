"""A glycoside in which a glucose residue bears a rhamnosyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosides


@program("CHEBI:26548", "rhamnosylglucoside", exact=True, scope="contains", within="rhamnoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosides(molecule),
        "rhamnosyl group on a glycosidically bound glucose",
        lambda glycan: any(
            (link.donor.name, link.acceptor.name) == ("rhamnose", "glucose")
            for link in glycan.linkages
        ),
    )

"""A thioester of coenzyme A with a fatty acid, or a diacid that is not short; no glycoside."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import fatty_coa_acyls
from molkind.chem.lipids.fatty import chain_band
from molkind.chem.picking import pick


@program("CHEBI:37554", "fatty acyl-CoA", exact=True, scope="is", within="acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    # Short diacids and triacids, such as succinic and citric acid, are intermediates, not fats.
    # ChEBI counts the glutaconic acids among the unsaturated fatty acids all the same.
    acids = molecule.anchors("[CX3](=O)O")
    return pick(
        fatty_coa_acyls(molecule, diacids=True),
        "fatty acyl group that bears no sugar and is not that of a short diacid or a triacid",
        lambda chain: (
            len(chain.skeleton & acids) <= (chain_band(chain) != "short")
            or chain.has(1, "CC=C[CH2]C(=O)[OH]")
            or chain.has(1, "C[CH2]C=CC(=O)[OH]")
        ),
    )

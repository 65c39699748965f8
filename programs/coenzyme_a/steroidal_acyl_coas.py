"""An acyl-CoA, or its anion, whose acyl group holds a steroid skeleton, or a seco or hetero form."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.terpenoids.steroids import steroids

# Rings C and D, with or without a heteroatom, and the aromatic ring A that opening ring B leaves.
SECO_NUCLEUS = "c1ccccc1CCC1C[C,N,O][C,N,O]C2(C)C[C,N,O][C,N,O]C12"


@series(exact=True, scope="is", screen="[CR](~[CR])(~[CR])~[CR]", rows=[
    row("CHEBI:52135", "steroidal acyl-CoA", "coenzyme A", within="acyl-CoA"),
    row("CHEBI:131622", "steroidal acyl-CoA(4-)", "ionised coenzyme A", within="acyl-CoA(4-)"),
])  # fmt: skip
def classify(molecule: Molecule, carrier: str) -> Verdict:
    nuclei = molecule.find(SECO_NUCLEUS).union(
        *(one.locants.values() for one in steroids(molecule))
    )
    for chain in coa_acyls(molecule):
        if chain.skeleton & nuclei:
            return yes(f"has a steroid acyl group on {carrier}", chain.skeleton)
    return no("has no steroid skeleton in its acyl group")

"""A fatty chain with two carboxy groups."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains, some_chain
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:189840",
    "dicarboxylic fatty acid",
    exact=True,
    scope="is",
    screen="[OX2H1][CX3]=O.[OX2H1][CX3]=O",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, 0):
        return no(fault)
    if len(molecule.anchors("[CX3](=O)[OX2H1]")) != 2:
        return no("does not have just two carboxy groups")
    # ChEBI counts amino diacids such as aspartic acid here, though they are not fatty acids.
    amino = [
        chain
        for chain in acyl_groups(molecule, "[OX2H1]")
        if set(chain.kinds) == {"amino", "carboxy"} and not chain.cyclic
    ]
    return some_chain(
        [*acid_chains(molecule), *amino],
        lambda chain: chain.kinds["carboxy"] == 1,
        "a fatty chain that joins two carboxy groups",
    )

"""Two carboxy groups that a fatty chain joins. Succinic, malic and glutamic acid are too small."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick
from molkind.chem.wording import counted


@series(exact=True, scope="is", rows=[
    row("CHEBI:189840", "dicarboxylic fatty acid", "carboxy group", "acid groups", "[OX2H1]", 0, screen="[OX2H1][CX3]=O.[OX2H1][CX3]=O"),
    row("CHEBI:189846", "dicarboxylic fatty acid dianion", "carboxylate group", "carboxylates", "[OX1-]", -2, screen="[OX1-][CX3]=O.[OX1-][CX3]=O", within="dicarboxylic acid dianion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, ends: str, oxygen: str, charge: int) -> Verdict:
    if fault := charge_fault(molecule, charge):
        return no(fault)
    chains = acyl_groups(molecule, oxygen)
    if len(chains) != 2:
        return no(f"has {counted(len(chains), noun)} on open chains, not two")
    # ChEBI counts the amino diacids from 2-aminoadipic acid on. They may be N-acetylated.
    amino = [
        one
        for one in chains
        if one.skeleton & molecule.anchors("C[NX3;H2,$(NC(=O)[CH3])]")
        and len(one.substituents) <= 3
        and not one.cyclic
        and molecule.elements["C"] <= one.carbons + 2
    ]

    def is_large_enough(chain: Chain) -> bool:
        if chain not in amino:
            return chain.carbons > 4
        # The settled cases count an amino diacid's branches in the dianion, but not in the acid.
        return (chain.carbons if charge else chain.length) > 5

    return pick(
        [*acid_chains(molecule), *amino],
        f"fatty chain of five or more carbons, or six with an amino group, between two {ends}",
        lambda chain: chain.kinds["carboxy"] == 1 and is_large_enough(chain),
    )

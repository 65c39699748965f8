"""Two carboxy groups that a fatty chain joins. Succinic, malic and glutamic acid are too small and polar."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick
from molkind.chem.wording import counted


@series(exact=True, scope="is", rows=[
    row("CHEBI:189840", "dicarboxylic fatty acid", "carboxy group", "[OX2H1]", 0, screen="[OX2H1][CX3]=O.[OX2H1][CX3]=O"),
    row("CHEBI:189846", "dicarboxylic fatty acid dianion", "carboxylate group", "[OX1-]", -2, screen="[OX1-][CX3]=O.[OX1-][CX3]=O", within="dicarboxylic acid dianion"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, oxygen: str, charge: int) -> Verdict:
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
    return pick(
        [*acid_chains(molecule), *amino],
        f"fatty chain of five or more carbons, or six with an amino group, between two {noun}s",
        lambda chain: chain.kinds["carboxy"] == 1 and chain.carbons > 4 + (chain in amino),
    )

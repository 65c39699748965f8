"""A fatty acyl group on a named amine: ammonia, taurine, dopamine or an amino acid."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick

TAURINE = "[NH1][CH2][CH2]S(=O)(=O)"


@series(exact=True, scope="is", rows=[
    row("CHEBI:167098", "N-(fatty acyl)-ethanolamine", "ethanolamine", None, patterns="[NX3H1][CH2][CH2][OX2H1]", within=("N-acylethanolamine", "fatty amide")),
    row("CHEBI:157740", "N-(fatty acyl)-dopamine", "dopamine", 0, patterns="[NH1][CH2][CH2]c1[cH][cH]c([OH])c([OH])[cH]1", within="fatty amide"),
    row("CHEBI:132474", "fatty acid-taurine conjugate", "taurine", 0, patterns=f"{TAURINE}[OX2H1]"),
    row("CHEBI:132040", "fatty acid-taurine conjugate(1-)", "deprotonated taurine", -1, patterns=f"{TAURINE}[OX1-]", within="fatty amide"),
    row("CHEBI:176556", "N-(fatty acyl)-L-alaninate(1-)", "L-alaninate", -1, patterns="[NH1][C@@H]([CH3])C(=O)[O-]", within=("N-acyl-L-alpha-amino acid anion", "fatty amide")),
    row("CHEBI:149698", "N-(fatty acyl)-L-serine(1-)", "L-serinate", -1, patterns="[NH1][C@@H]([CH2][OH])C(=O)[O-]", within=("N-acyl-L-alpha-amino acid anion", "fatty amide")),
    row("CHEBI:149735", "N-(fatty acyl)-L-asparagine(1-)", "L-asparaginate", -1, patterns="[NH1][C@@H]([CH2]C([NH2])=O)C(=O)[O-]", within=("L-asparagine derivative", "N-acyl-L-alpha-amino acid anion", "fatty amide")),
    row("CHEBI:149743", "N-(fatty acyl)-L-glutamine(1-)", "L-glutaminate", -1, patterns="[NH1][C@@H]([CH2][CH2]C([NH2])=O)C(=O)[O-]", within=("N-acyl-L-alpha-amino acid anion", "fatty amide")),
    row("CHEBI:149690", "N-(fatty acyl)-L-phenylalanine(1-)", "L-phenylalaninate", -1, patterns="[NH1][C@@H]([CH2]c1[cH][cH][cH][cH][cH]1)C(=O)[O-]", within=("N-acyl-L-alpha-amino acid anion", "fatty amide")),
    row("CHEBI:149739", "N-(fatty acyl)-L-tyrosine(1-)", "L-tyrosinate", -1, patterns="[NH1][C@@H]([CH2]c1[cH][cH]c([OH])[cH][cH]1)C(=O)[O-]", within=("L-tyrosine derivative", "N-acyl-L-alpha-amino acid anion", "fatty amide")),
])  # fmt: skip
def classify(
    molecule: Molecule, amine: str, charge: int | str | None, *, patterns: tuple[str, ...]
) -> Verdict:
    """Each pattern starts at the nitrogen."""
    if fault := charge_fault(molecule, charge):
        return no(fault)
    chains = [chain for smarts in patterns for chain in fatty_acyls(molecule, smarts)]
    return pick(chains, f"fatty acyl group on the nitrogen of {amine}")

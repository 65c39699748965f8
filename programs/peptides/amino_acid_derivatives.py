"""The derivatives of a named amino acid: its whole carbon skeleton, with other groups on it."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.peptides.amino_acids import Configuration, derivative_verdict
from molkind.chem.peptides.residues import peptides

ALPHA = "[#7]~C(C(~O)~[!#6])"


@series(exact=True, scope="contains", rows=[
    row("CHEBI:24373", "glycine derivative", "glycine", screen="N[CX4;!R]C(~O)~[!#6]"),
    row("CHEBI:27267", "valine derivative", "valine", screen=f"{ALPHA}C(C)C"),
    row("CHEBI:84129", "L-valine derivative", "valine", "L", within="valine derivative"),
    row("CHEBI:84130", "D-valine derivative", "valine", "D", within="valine derivative"),
    row("CHEBI:47003", "leucine derivative", "leucine", screen=f"{ALPHA}CC(C)C"),
    row("CHEBI:25018", "L-leucine derivative", "leucine", "L", within="leucine derivative"),
    row("CHEBI:84114", "D-leucine derivative", "leucine", "D", within="leucine derivative"),
    row("CHEBI:24899", "isoleucine derivative", "isoleucine", screen=f"{ALPHA}C(C)CC"),
    row("CHEBI:26273", "proline derivative", "proline", screen="N1CCCC1C(~O)~[!#6]"),
    row("CHEBI:84185", "D-proline derivative", "proline", "D", within="proline derivative"),
    row("CHEBI:25985", "phenylalanine derivative", "phenylalanine", screen=f"{ALPHA}Cc1ccccc1"),
    row("CHEBI:84144", "L-phenylalanine derivative", "phenylalanine", "L", within="phenylalanine derivative"),
    row("CHEBI:84143", "D-phenylalanine derivative", "phenylalanine", "D", within="phenylalanine derivative"),
    row("CHEBI:62761", "tyrosine derivative", "tyrosine", lone=True, screen=f"{ALPHA}Cc1ccc(O)cc1"),
    row("CHEBI:27177", "L-tyrosine derivative", "tyrosine", "L", within="tyrosine derivative"),
    row("CHEBI:84124", "D-tyrosine derivative", "tyrosine", "D", within="tyrosine derivative"),
    row("CHEBI:27164", "tryptophan derivative", "tryptophan", screen=f"{ALPHA}Cc1cnc2ccccc12"),
    row("CHEBI:47994", "L-tryptophan derivative", "tryptophan", "L", within="tryptophan derivative"),
    row("CHEBI:47997", "D-tryptophan derivative", "tryptophan", "D", within="tryptophan derivative"),
    row("CHEBI:26649", "serine derivative", "serine", screen=f"{ALPHA}CO"),
    row("CHEBI:84135", "L-serine derivative", "serine", "L", within="serine derivative"),
    row("CHEBI:84133", "D-serine derivative", "serine", "D", within="serine derivative"),
    row("CHEBI:26987", "threonine derivative", "threonine", screen=f"{ALPHA}C(O)C"),
    row("CHEBI:23509", "cysteine derivative", "cysteine", screen=f"{ALPHA}CS"),
    row("CHEBI:83824", "L-cysteine derivative", "cysteine", "L", within="cysteine derivative"),
    row("CHEBI:25230", "methionine derivative", "methionine", lone=True, screen=f"{ALPHA}CCS[CH3]"),
    row("CHEBI:84121", "L-methionine derivative", "methionine", "L", within="methionine derivative"),
    row("CHEBI:84122", "D-methionine derivative", "methionine", "D", within="methionine derivative"),
    row("CHEBI:52987", "L-asparagine derivative", "asparagine", "L", within="asparagine derivative"),
    row("CHEBI:83975", "D-asparagine derivative", "asparagine", "D", within="asparagine derivative"),
    row("CHEBI:24315", "glutamic acid derivative", "glutamic acid", screen=f"{ALPHA}CCC=O"),
    row("CHEBI:83982", "L-glutamic acid derivative", "glutamic acid", "L", within="glutamic acid derivative"),
    row("CHEBI:83983", "D-glutamic acid derivative", "glutamic acid", "D", within="glutamic acid derivative"),
    row("CHEBI:83987", "D-glutamine derivative", "glutamine", "D", within="glutamine derivative"),
    row("CHEBI:53079", "lysine derivative", "lysine", screen=f"{ALPHA}CCCC"),
    row("CHEBI:25095", "L-lysine derivative", "lysine", "L", within="lysine derivative"),
    row("CHEBI:76632", "D-lysine derivative", "lysine", "D", within="lysine derivative"),
    row("CHEBI:22617", "arginine derivative", "arginine", lone=True, screen=f"{ALPHA}CCC[#7]~[#6](~[#7])~[#7]"),
    row("CHEBI:83965", "L-arginine derivative", "arginine", "L", within="arginine derivative"),
    row("CHEBI:24599", "histidine derivative", "histidine", screen=f"{ALPHA}Cc1cncn1"),
    row("CHEBI:84076", "L-histidine derivative", "histidine", "L", within="histidine derivative"),
])  # fmt: skip
def classify(
    molecule: Molecule, name: str, side: Configuration | None = None, *, lone: bool = False
) -> Verdict:
    """With `lone`, no peptide counts, not even one with a beta-amino acid or an arylglycine."""
    found = derivative_verdict(molecule, name, series=side)
    for peptide in peptides(molecule) if found and lone else ():
        if not peptide.atoms.isdisjoint(found.atoms):
            return no(f"is a peptide of {peptide.description}", peptide.atoms)
    return found

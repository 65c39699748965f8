"""Alpha-amino acids, their ions and N-substituted forms, by the two groups and the configuration."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOXY, CARBOXYLATE
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, Configuration, alpha_verdict

AMINE_OR_AMMONIUM = f"[$({AMINO_NITROGEN}),$([NX4+;!H0])]"
NO_AMIDE = "[NX3+0,NX4+&!H0;!r4;!$(N[#6]=[O,S,N])]"
# ChEBI files one class of amides here: the S-substituted N-acetylcysteinates.
MERCAPTURATE = "[NH](C(=O)[CH3])[CH][CH2]S*"
AMMONIUM, ACYLAMINO = "[NX4+;!H0]", "[NX3]-!@C=O"


@series(exact=True, scope="is", rows=[
    row("CHEBI:33704", "alpha-amino acid", "alpha-amino acid", AMINO_NITROGEN, CARBOXY, within="amino acid"),
    row("CHEBI:15705", "L-alpha-amino acid", "alpha-amino acid", AMINO_NITROGEN, CARBOXY, "L", within="alpha-amino acid"),
    row("CHEBI:16733", "D-alpha-amino acid", "alpha-amino acid", AMINO_NITROGEN, CARBOXY, "D", within="alpha-amino acid"),
    row("CHEBI:59869", "L-alpha-amino acid zwitterion", "alpha-ammonio carboxylate", AMMONIUM, CARBOXYLATE, "L", within="alpha-amino acid zwitterion"),
    row("CHEBI:59871", "D-alpha-amino acid zwitterion", "alpha-ammonio carboxylate", AMMONIUM, CARBOXYLATE, "D", within="alpha-amino acid zwitterion"),
    row("CHEBI:33558", "alpha-amino-acid anion", "alpha-amino carboxylate", f"[$({NO_AMIDE}),$({MERCAPTURATE})]", "C(=O)[OD1]", within="amino-acid anion"),
    row("CHEBI:60895", "D-alpha-amino acid anion", "alpha-amino carboxylate", AMINE_OR_AMMONIUM, CARBOXYLATE, "D", within="alpha-amino-acid anion"),
    row("CHEBI:46874", "alpha-amino acid ester", "alpha-amino ester", "[NX3+0;!$(N~[N,O])]", "C(=O)-!@O[#6;!$(*=O)]", scope="contains", within="amino acid ester"),
    row("CHEBI:21644", "N-acyl-L-amino acid", "alpha-amino acid", "N", CARBOXY, "L", within="N-acyl-amino acid"),
    row("CHEBI:15778", "N-acyl-D-amino acid", "N-acyl alpha-amino acid", ACYLAMINO, CARBOXY, "D", within="N-acyl-amino acid"),
    row("CHEBI:21752", "N-methyl-L-alpha-amino acid", "N-methyl alpha-amino acid", f"[$({AMINO_NITROGEN});$(N[CH3])]", CARBOXY, "L", within=("non-proteinogenic L-alpha-amino acid", "organonitrogen compound")),
    row("CHEBI:50766", "N,N-dihydroxy-alpha-amino acid", "N,N-dihydroxy alpha-amino acid", "N([OX2H])[OX2H]", CARBOXY, within="N-hydroxy-alpha-amino-acid"),
    row("CHEBI:59258", "N-hydroxy-alpha-amino-acid anion", "N-hydroxy alpha-amino carboxylate", "N[OX2H]", CARBOXYLATE, within="alpha-amino-acid anion"),
    row("CHEBI:59699", "N,N-dihydroxy-alpha-amino-acid anion", "N,N-dihydroxy alpha-amino carboxylate", "N([OX2H])[OX2H]", CARBOXYLATE, within="N-hydroxy-alpha-amino-acid anion"),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, nitrogen: str, carboxy: str, side: Configuration | None = None
) -> Verdict:
    return alpha_verdict(molecule, f"{noun} group", nitrogen, carboxy, side)

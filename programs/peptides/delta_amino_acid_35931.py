"""A non-proteinogenic amino acid with an amino substituent on the carbon delta to a carboxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes

AMINO = "[NX3+0;!R;!$(N[#6]=,#[O,S,N]);!$(N~[!#6;!#1])]"
CARBOXY = "C(=O)[OX2H]"


@program(
    "CHEBI:35931", "delta-amino acid", exact=True, scope="is", within="non-proteinogenic amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors(f"{AMINO}C~C~C~C{CARBOXY}")
    for nearer in ("C", "C~C", "C~C~C"):
        # One nitrogen takes its letter from the shortest path to that carboxy group.
        close = {(match[0], match[-1]) for match in molecule.matches(f"{AMINO}{nearer}{CARBOXY}")}
        atoms = atoms.intersection(
            match[0]
            for match in molecule.matches(f"{AMINO}C~C~C~C{CARBOXY}")
            if (match[0], match[-1]) not in close
        )
    if atoms:
        return yes("has an amino group delta to a carboxy group", atoms)
    return no("has no amino group delta to a carboxy group")

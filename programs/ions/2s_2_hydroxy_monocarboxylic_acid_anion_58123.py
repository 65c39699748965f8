"""A monocarboxylate of charge -1 whose alpha carbon bears a hydroxy group and is drawn as S."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:58123",
    "(2S)-2-hydroxy monocarboxylic acid anion",
    exact=True,
    scope="is",
    within="hydroxy monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    # The anomeric hydroxy group of a ulosonate is that of a hemiketal.
    units = molecule.matches("[CX4;!$(C([#8])[#8])]([OX2H1])C(=O)[O-]")
    if not units:
        return no("has no alcoholic hydroxy group on the carbon next to its carboxylate group")
    for unit in units:
        if molecule.cip.get(unit[0]) == "S":
            return yes("has a (2S)-hydroxy group next to its carboxylate group", unit)
    return no("has a 2-hydroxy group, but C-2 is not drawn with the S configuration", units[0])

"""Amino acids: alpha centres and their configuration, and the named amino acids' derivatives."""

from typing import Literal, NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.patterns import query
from molkind.chem.peptides import Peptide, peptides
from molkind.chem.terpenoids import carbon_frames
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import with_article

__all__ = [
    "AMINO",
    "PROTEINOGENIC",
    "AlphaCentre",
    "alpha_centres",
    "alpha_verdict",
    "amino_acid_name",
    "amino_acid_verdict",
    "derivative_verdict",
]

Series = Literal["L", "D"]

# An amine or hydroxylamine nitrogen; not that of an amide, amidine, sulfonamide or pyrrole.
AMINO = "[NX3+0;!$(N[#6]=[O,S,N]);!$(N[S,P]=O);!$(N~[#7]);!$([N;r5]([#6X3])[#6X3])]"
# Side chains from the beta carbon. Bonds are open where tautomers differ.
_SIDE_CHAINS = {
    "alanine": "[CX4,$([CH]=O);!$(C-O)]",
    "serine": "[CX4]O",
    "cysteine": "[CX4]S",
    "selenocysteine": "[CX4][Se]",
    "threonine": "[CX4](O)[CX4]",
    "valine": "[CX4]([CX4])[CX4]",
    "leucine": "[CX4][CX4]([CX4])[CX4,$([CH]=O)]",
    "isoleucine": "[CX4]([CX4])[CX4][CX4]",
    "methionine": "[CX4][CX4]S[CH3]",
    "aspartic acid": "[CX4]C(=O)[O,S,N]",
    "asparagine": "[CX4]C(=O)N",
    "glutamic acid": "[CX4][CX4]C(=O)[O,S,N]",
    "glutamine": "[CX4][CX4]C(=O)N",
    "lysine": "[CX4][CX4][CX4][CX4][#7]",
    "ornithine": "[CX4][CX4][CX4][#7;!$(*~[#6](~[#7])~[#7])]",
    "arginine": "[CX4][CX4][CX4][#7]~[#6](~[#7])~[#7]",
    "histidine": "[CX4]c1[cx2][nx2][cx2][nx2]1",
    "phenylalanine": "[CX4]c1[cx2][cx2][cx2][cx2][cx2]1",
    "tyrosine": "[CX4]c1[cx2][cx2]c(O)[cx2][cx2]1",
    "tryptophan": "[CX4]c1[cx2][nx2]c2[cx2][cx2][cx2][cx2]c12",
}
_CARBOXY = "[CX3;$(C(=O)[!#6]),$(C(O)=N)]"
# Beta-lactams and cyclic amidines hold these skeletons only by chance.
_ALPHA = "[CX4;!r4;!$(C[N;r4]);!$([R]N=CN);!$([R]NC=N);!$([R]N=C[CH3]);!$([R]C(=O)NC=N)]"
# Each pattern starts with the alpha carbon and the carboxy carbon.
_SKELETONS = {name: f"{_ALPHA}({_CARBOXY})([#7]){side}" for name, side in _SIDE_CHAINS.items()} | {
    "glycine": f"[CX4;!R]({_CARBOXY})[#7]",
    "proline": f"[CX4]1({_CARBOXY})[Nx2][Cx2;X4,$(C=O)][Cx2;X4,$(C=O)][CX4x2]1",
    "beta-alanine": f"[CX4]({_CARBOXY})[CX4][#7]",
}
PROTEINOGENIC = tuple(name for name in _SKELETONS if name not in ("ornithine", "beta-alanine"))
_RINGED = ("phenylalanine", "tyrosine", "tryptophan", "histidine", "proline")
_RARER = {
    "pyrrolysine": "[CX4](C)(N)CCCCNC(=O)C1N=CCC1C",
    "N-formylmethionine": "[CX4](C)(NC=O)CCSC",
}
# Neuraminic acid has both groups, but is a sugar.
_SIALIC = "C(@O)(O)(C(=O)O)CC(O)CN"
_LARGEST_NAMED = 18
# With a methyl group in the hydrogen's place, as in methyldopa, the series is read the same way.
_SERIES: dict[Series, tuple[str, ...]] = {
    series: (  # type: ignore[misc]
        f"[C{turn}H]([#7])({_CARBOXY})[#6]",
        f"[C{turn}]([CH3])([#7])({_CARBOXY})[#6;!H3]",
    )
    for series, turn in (("L", "@@"), ("D", "@"))
}


class AlphaCentre(NamedTuple):
    """A carbon between a nitrogen and the `carboxy` carbon of an acid, ester, amide or anion.

    `series` is by the Fischer convention, so cysteine is L as alanine is; None if it is not drawn.
    """

    carbon: int
    nitrogen: int
    carboxy: int
    series: Series | None


@perception
def alpha_centres(molecule: Molecule) -> tuple[AlphaCentre, ...]:
    """Every alpha carbon of an amino acid, free or bound."""
    matches = molecule.matches(f"[C;!$(C=[!#6])](-[#7]){_CARBOXY}")
    if not matches:
        return ()
    series = {atom: name for name, forms in _SERIES.items() for atom in molecule.anchors(*forms)}
    return tuple(
        AlphaCentre(match[0], match[1], match[2], series.get(match[0])) for match in matches
    )


def alpha_verdict(
    molecule: Molecule, noun: str, nitrogen: str, carboxy: str, series: Series | None = None
) -> Verdict:
    """Yes, "has `noun`", if a centre's nitrogen and carboxy carbon start these patterns."""
    nitrogens, carboxys = molecule.anchors(nitrogen), molecule.anchors(carboxy)
    found = [
        centre
        for centre in alpha_centres(molecule)
        if centre.nitrogen in nitrogens and centre.carboxy in carboxys
    ]
    if not found:
        return no(f"has no {noun}")
    fitting = [centre for centre in found if series in (None, centre.series)]
    atoms = [atom for one in fitting or found for atom in (one.carbon, one.nitrogen, one.carboxy)]
    if not fitting:
        return no(f"has {with_article(noun)}, but not with a stated {series} configuration", atoms)
    return yes(
        f"has {with_article(noun)}" + (f" of {series} configuration" if series else ""), atoms
    )


def amino_acid_verdict(
    molecule: Molecule,
    nitrogen_noun: str,
    nitrogen: str,
    carboxy_noun: str,
    carboxy: str,
    *,
    isopeptides: bool = False,
) -> Verdict:
    """Yes if one carbon frame has both groups, each given by its first atom, in no peptide.

    `isopeptides` admits two or three residues with a bond that is not alpha to alpha.
    """
    nitrogens = molecule.anchors(nitrogen)
    carboxys = molecule.anchors(carboxy) & molecule.anchors("[#6][#6]")
    if not nitrogens or not carboxys:
        return no(f"has no {carboxy_noun if nitrogens else nitrogen_noun}")
    if found := (_true_peptides(molecule, 3) if isopeptides else peptides(molecule)):
        return no(f"is a peptide of {found[0].description}", found[0].atoms)
    both = f"{with_article(nitrogen_noun)} and {with_article(carboxy_noun)}"
    for frame in carbon_frames(molecule):
        bearers = frame.atoms - molecule.anchors("[#6]=[O,S]")
        bonded = {atom for atom in nitrogens if bearers.intersection(molecule.neighbours[atom])}
        if bonded and frame.atoms & carboxys and not frame.count(_SIALIC):
            return yes(f"has {both} on one carbon skeleton", bonded | frame.atoms & carboxys)
    return no(f"has {both}, but not on one carbon skeleton", nitrogens | carboxys)


@perception
def amino_acid_name(molecule: Molecule) -> str | None:
    """The amino acid that the whole molecule is, in any configuration or charge state, if named."""
    size = len(molecule.atoms) - molecule.elements["H"]
    if size > _LARGEST_NAMED:
        return None
    for name, smarts in (_SKELETONS | _RARER).items():
        for match in molecule.matches(smarts):
            # The patterns leave out the two oxygens of the carboxy group, their second atom.
            oxygens = {o for o in molecule.neighbours[match[1]] if molecule.symbols[o] == "O"}
            amide = name.endswith("acid") and molecule.elements["O"] < 4
            same_rings = (
                molecule.mol.GetNumBonds() - molecule.elements["H"]
                == query(smarts).GetNumBonds() + 2
            )
            plain = same_rings and not amide and not molecule.has("[CH](=O)C")
            if len(oxygens) == 2 and len(oxygens.union(match)) == size and plain:
                return name
    return None


def derivative_verdict(molecule: Molecule, *names: str, series: Series | None = None) -> Verdict:
    """Yes if one of these amino acids' carbon skeleton is whole, with other groups on it.

    The amino acid itself, and its residue in a peptide, are not derivatives.
    """
    wanted = "-".join(filter(None, (series, names[0]))) if len(names) == 1 else "such amino acid"
    if not molecule.has(f"[#7][CX4]{_CARBOXY}") and "beta-alanine" not in names:
        return no(f"has no skeleton of {wanted}")
    if found := _true_peptides(molecule, 2):
        return no(f"is a peptide of {found[0].description}", found[0].atoms)
    stated = {centre.carbon: centre.series for centre in alpha_centres(molecule)}
    for name in names:
        for match in molecule.matches(_SKELETONS[name]):
            frame = next(one for one in carbon_frames(molecule) if match[0] in one.atoms)
            # A ring tells the amino acid even with carbon substituents, as in methyldopa.
            ringed = name in _RINGED and frame.carbons <= 2 * len(match)
            counter_ion = "." in molecule.smiles and len(molecule.reach(match[0])) == len(match) + 2
            if (
                (ringed or frame.atoms.issubset(match))
                and not counter_ion
                and series in (None, stated.get(match[0]))
            ):
                if amino_acid_name(molecule) in PROTEINOGENIC or amino_acid_name(molecule) == name:
                    return no(f"is {amino_acid_name(molecule)} itself", match)
                label = f"{series}-{name}" if series else name
                return yes(f"has the whole skeleton of {label}, with other groups on it", match)
    return no(f"has no whole carbon skeleton of {wanted}")


def _true_peptides(molecule: Molecule, most: int) -> list[Peptide]:
    """The peptides, but for those of at most so many residues that have an isopeptide bond."""
    ends = {
        atom for centre in alpha_centres(molecule) for atom in (centre.nitrogen, centre.carboxy)
    }
    return [
        peptide
        for peptide in peptides(molecule)
        if peptide.size > most or all(ends.issuperset(link[:2]) for link in peptide.bonds)
    ]

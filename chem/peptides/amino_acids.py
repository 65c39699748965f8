"""Amino acids: alpha centres and their configuration, and the named amino acids' derivatives."""

from typing import Literal, NamedTuple

from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.patterns import query
from molkind.chem.peptides.residues import Peptide, peptides
from molkind.chem.terpenoids.frames import Frame, carbon_frames
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import with_article

__all__ = [
    "AMINO_NITROGEN",
    "PROTEINOGENIC",
    "AlphaCentre",
    "Configuration",
    "alpha_centres",
    "alpha_verdict",
    "amino_acid_name",
    "amino_acid_verdict",
    "derivative_verdict",
]

Configuration = Literal["L", "D"]

# An amine or hydroxylamine nitrogen; not that of an amide, amidine, sulfonamide or pyrrole.
AMINO_NITROGEN = "[NX3+0;!$(N[#6]=[O,S,N]);!$(N[S,P]=O);!$(N~[#7]);!$([N;r5]([#6X3])[#6X3])]"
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
# Selenocysteine is also filed as a derivative of alanine.
_COMMON = tuple(name for name in PROTEINOGENIC if name != "selenocysteine")
_BENZYLIC = "[CX4,$(C=O)]"
_ORTHO = "[c;x2,$(c@[NH]@C(=O)@CN)]"
# Derivatives may have an imino or oxo group, or a ring that their heteroatoms close.
_DERIVED = _SKELETONS | {
    name: f"[$({_ALPHA}),$([CX3]=[NH]),$(C1NC(=N)OC1),$([C;!R]N1CCC1=O)]({_CARBOXY})(~[#7]){side}"
    for name, side in (
        _SIDE_CHAINS
        | {
            "cysteine": "[CX4;!$(C[#7])]S",
            "histidine": "[CX4]c1[cx2]ncn1",
            "phenylalanine": f"{_BENZYLIC}c1{_ORTHO}[cx2][cx2][cx2][cx2]1",
            "tyrosine": f"{_BENZYLIC}c1{_ORTHO}[cx2]c(O)[cx2][cx2]1",
        }
    ).items()
}
_DERIVED["glycine"] = f"[CX4;!R]({_CARBOXY})[N;!R,$(N@C=O)]"
_DERIVED["alanine"] = f"[CX4;!R]({_CARBOXY})([#7]){_SIDE_CHAINS['alanine']}"
_CLOSED_ON_NITROGEN = ("C1N[CX4]C1", "C1N[CX4]CC1", "C1N[CX4]CCC1", "[r3]")
_BOUND_CARBOXY = (
    "[C;!$(C1NC(=[O,S])NC1);!$(C1NccC=NC1);!$(CN[CH][CH2][OH])](~[OD1])(@N)@C",
    "C(O)(=[N;R])@C",
)
# Beta-amino acids, and the arylglycines of penicillin side chains, are only acyl groups here.
_PARTNER = f"[C;!$(C=[!#6]);!$(Cc1ccccc1)](-[#7]){_CARBOXY}"
_UREIDO_PEPTIDE = "[CH]NC(=O)N[#6]C(=O)N[CX4]C=O"
_AMINOACYLATED = "[CH][NH]C(=O)[CH]([NH2])[CH2]"
_OWN_LACTAMS = (
    "C1(~O)~N~[#6]~[#6]~C1",
    "C1(~O)~N~[#6]~[#6]~[#6]~C1",
    "C1(~O)~NCCCCC1",
    "C1(=O)NOCC1",
)
_RARER = {
    "pyrrolysine": "[CX4](C)(N)CCCCNC(=O)C1N=CCC1C",
    "N-formylmethionine": "[CX4](C)(NC=O)CCSC",
}
# Neuraminic acid has both groups, but is a sugar.
_SIALIC = "C(@O)(O)(C(=O)O)CC(O)CN"
_LARGEST_NAMED = 18
# With a methyl group in the hydrogen's place, as in methyldopa, the series is read the same way.
_SERIES: dict[Configuration, tuple[str, ...]] = {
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
    series: Configuration | None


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
    molecule: Molecule, noun: str, nitrogen: str, carboxy: str, series: Configuration | None = None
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


def derivative_verdict(
    molecule: Molecule, *names: str, series: Configuration | None = None
) -> Verdict:
    """Yes if one of these amino acids' carbon skeleton is whole, with other groups on it.

    The amino acid itself, and its residue in a peptide, are not derivatives.
    """
    wanted = "-".join(filter(None, (series, names[0]))) if len(names) == 1 else "such amino acid"
    refusal = no(f"has no whole carbon skeleton of {wanted}")
    for name in names:
        for match in molecule.matches(_DERIVED[name]):
            if not _is_whole(molecule, name, match):
                continue
            if series and match[0] not in molecule.anchors(*_SERIES[series]):
                refusal = no(f"has the skeleton of {name}, but not stated to be {series}", match)
            elif _is_residue(molecule, name, match):
                refusal = no(f"has {name} only as a residue of a peptide or a like ring", match)
            elif (itself := amino_acid_name(molecule)) == name or itself in _COMMON:
                return no(f"is {itself} itself", match)
            else:
                label = f"{series}-{name}" if series else name
                return yes(f"has the whole skeleton of {label}, with other groups on it", match)
    return refusal


def _is_whole(molecule: Molecule, name: str, match: Match) -> bool:
    """Whether the skeleton is this amino acid's, and no counter-ion or part of a larger one."""
    if "." in molecule.smiles and len(molecule.reach(match[0])) == len(match) + 2:
        return False
    if name != "proline" and match[0] in molecule.anchors(*_CLOSED_ON_NITROGEN):
        return False
    frame = _frame_of(molecule)[match[0]]
    extra = frame.atoms.difference(match)
    if name == "glutamic acid":
        return extra <= molecule.anchors("[CH3]")
    if name not in _RINGED:
        return not extra
    if name == "proline":
        pyrrolidine = molecule.anchors("[CX4]").issuperset(match[3:])
        return (pyrrolidine and frame.rings <= 1) or extra <= molecule.anchors("[CH3]")
    # A ring tells the amino acid even with carbon substituents, as in methyldopa.
    beside = {*molecule.neighbours[match[0]], *molecule.neighbours[match[3]]}
    on_chain = extra & beside - molecule.anchors("[CH3]")
    return not on_chain and frame.carbons <= 2 * len(match)


def _is_residue(molecule: Molecule, name: str, match: Match) -> bool:
    """Whether it is in a peptide, or in a ring that an amide to another unit closes."""
    if match[1] in molecule.anchors(*_BOUND_CARBOXY) - molecule.anchors(*_OWN_LACTAMS):
        return True
    if match[0] in molecule.anchors(_UREIDO_PEPTIDE, _AMINOACYLATED):
        return True
    for peptide, linked in _alpha_peptides(molecule):
        if match[0] not in peptide.atoms:
            continue
        if name == "lysine" and linked.isdisjoint(match[1:3]):
            return False
        # The polyglutamates of folates and coenzyme F420 are filed with the monoglutamates.
        acylated = molecule.has("C(=O)NC(C(=O)O)CCC(=O)N")
        return not (acylated and len(molecule.matches(_DERIVED[name])) == peptide.size)
    return False


@perception
def _alpha_peptides(molecule: Molecule) -> tuple[tuple[Peptide, frozenset[int]], ...]:
    """The peptides with two or more alpha-amino acids, each with the atoms of its bonds."""
    alphas = molecule.anchors(_PARTNER)
    return tuple(
        (peptide, frozenset(atom for link in peptide.bonds for atom in link[:2]))
        for peptide in peptides(molecule)
        if sum(bool(one & alphas) for one in peptide.residues) > 1
    )


@perception
def _frame_of(molecule: Molecule) -> dict[int, Frame]:
    return {atom: frame for frame in carbon_frames(molecule) for atom in frame.atoms}


def _true_peptides(molecule: Molecule, most: int) -> list[Peptide]:
    """The peptides, but for those of at most so many residues that have an isopeptide bond.

    A bond from a cyclic amidine, or within a five-membered ring, is taken as one.
    """
    ends = {
        atom
        for centre in alpha_centres(molecule)
        if centre.carbon not in molecule.anchors("C@N=C[NH2]", "[r5]@C(=O)@N")
        for atom in (centre.nitrogen, centre.carboxy)
    }
    return [
        peptide
        for peptide in peptides(molecule)
        if peptide.size > most or all(ends.issuperset(link[:2]) for link in peptide.bonds)
    ]

"""Turns a SMILES, InChI, molfile or RDKit `Mol` into the one `Molecule` that it stands for."""

import re
from typing import NamedTuple

from rdkit import Chem, rdBase

from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.chem.molecule import Molecule
from molkind.chem.reading import inchi
from molkind.chem.reading.errors import NotSmilesError, StructureError
from molkind.chem.reading.labels import R_GROUP, expand_labels, group_named
from molkind.chem.reading.normalising import ionise_salts, restore_amides, unify_charges
from molkind.chem.reading.repeats import write_out_repeats
from molkind.chem.reading.stereo import drop_relative_centres

__all__ = ["MAX_ATOMS", "Parsed", "StructureError", "parse", "read", "read_as_written"]

MAX_ATOMS = 5_000
_MAX_LINE_LENGTH = 100_000
_FOREIGN_CHARACTER = re.compile(r"[^\x21-\x7e]")
_LOG_PREFIX = re.compile(r"^\[[\d:]+\]\s*(SMILES Parse Error:|ERROR:)?\s*")
_EXTENDED_SMILES = re.compile(r"(\S+)\s+(\|[^|]*\|)")
# The CXSMILES fields that change what the structure is.
_STRUCTURAL_FIELD = re.compile(r"[|,](?:\$|Sg:|[&o]\d+:|m:|LN:|\^\d:|RG:)")
_SMILES_ATOM = re.compile(r"\[([^\]]*)\]|Br|Cl|[A-Za-z*]")


class Parsed(NamedTuple):
    """`changes` say what reading dropped or changed. A `polymer` is one chain out of many."""

    molecule: Molecule
    changes: tuple[str, ...] = ()
    polymer: bool = False


def parse(structure: str | Chem.Mol) -> Molecule:
    """Read and normalise a structure. `input_atoms` is set for a `Mol` or molfile."""
    return read(structure).molecule


def read(structure: str | Chem.Mol) -> Parsed:
    """As `parse`, and say what was changed. All of the text must belong to the structure."""
    with rdBase.BlockLogs():
        if not isinstance(structure, str):
            return _from_drawing(_numbered(Chem.Mol(structure)), [])
        if len(structure) > MAX_TEXT_LENGTH:
            raise StructureError(f"the record is longer than {MAX_TEXT_LENGTH:,} characters")
        if "M  END" in structure:
            return _from_drawing(_numbered(_read_molfile(structure)), [], from_molfile=True)
        line = structure.strip()
        if not line:
            raise StructureError("there is no structure")
        return _from_inchi(line) if line[:6].lower() == "inchi=" else _from_smiles(line)


def _from_smiles(line: str) -> Parsed:
    extended = _EXTENDED_SMILES.fullmatch(line) if line[-1] == "|" else None
    smiles, block = extended.groups() if extended else (line, "")
    _check_line(smiles, "SMILES", NotSmilesError)
    mol = Chem.MolFromSmiles(smiles, sanitize=False)
    if mol is not None and not block:
        return _canonical(_checked(mol), [], written_as=smiles)
    changes: list[str] = []
    plain, labels = (smiles, {}) if mol is not None else _without_labels(smiles)
    if (mol := Chem.MolFromSmiles(plain, sanitize=False)) is None:
        raise NotSmilesError(f"invalid SMILES: {_syntax_fault(smiles)}")
    if block and (with_block := Chem.MolFromSmiles(f"{plain} {block}", sanitize=False)):
        mol = with_block
    elif _STRUCTURAL_FIELD.search(block):
        raise StructureError("invalid SMILES: its CXSMILES block cannot be read")
    elif block:
        # Toolkits differ on the fields that only say how to draw.
        changes.append("a CXSMILES block that could not be read was left out")
    for index, label in labels.items():
        mol.GetAtomWithIdx(index).SetProp("atomLabel", label)
    return _from_drawing(mol, changes, all_relative=bool(re.search(r"[|,]r[|,]", block)))


def _without_labels(smiles: str) -> tuple[str, dict[int, str]]:
    """The SMILES with `*` for each of [R1], [Ph] and the like, and those atoms' labels."""
    labels = {}
    for index, atom in reversed(list(enumerate(_SMILES_ATOM.finditer(smiles)))):
        named = atom[1] and (R_GROUP.fullmatch(atom[1]) or group_named(atom[1]))
        if named and Chem.MolFromSmiles(atom[0], sanitize=False) is None:
            labels[index] = atom[1]
            smiles = f"{smiles[: atom.start()]}*{smiles[atom.end() :]}"
    return smiles, labels


def _syntax_fault(smiles: str) -> str:
    rdBase.EnableLog("rdApp.error")
    with rdBase.CaptureErrorLog() as log:
        Chem.MolFromSmiles(smiles, sanitize=False)
    messages = str(log.messages)
    cause = _LOG_PREFIX.sub("", messages.partition("\n")[0])
    cause = re.split(r" (?:while parsing|for input):", cause)[0] or "syntax error"
    position = re.search(r"around position (\d+)", messages)
    return f"{cause} near character {position[1]}" if position else cause


def _from_inchi(line: str) -> Parsed:
    _check_line(line, "InChI", StructureError)
    text = "InChI=" + line[6:]
    mol = Chem.MolFromInchi(text, sanitize=False, removeHs=False)
    if mol is None:
        raise StructureError("invalid InChI")
    changes: list[str] = []
    mol = inchi.restore(_checked(mol), text, changes)
    relative = bool(re.search("/s[23]", text))
    return _canonical(drop_relative_centres(mol, changes, all_relative=relative), changes)


def _read_molfile(block: str) -> Chem.Mol:
    if (count := len(re.findall(r"^M  END", block, re.MULTILINE))) > 1:
        raise StructureError(f"this is an SDF of {count} records, where one structure is wanted")
    mol = Chem.MolFromMolBlock(block, sanitize=False, removeHs=False, strictParsing=False)
    if mol is None:
        raise StructureError("invalid molfile")
    _check_size(mol)
    # Wedges and coordinates become stereochemistry only when RDKit sanitises as it reads.
    return Chem.MolFromMolBlock(block, removeHs=False, strictParsing=False) or mol


def _numbered(mol: Chem.Mol) -> Chem.Mol:
    for atom in mol.GetAtoms():
        atom.SetIntProp("input_atom", atom.GetIdx())
    return mol


def _from_drawing(
    mol: Chem.Mol, changes: list[str], *, from_molfile: bool = False, all_relative: bool = False
) -> Parsed:
    """Read what a drawing can hold beyond atoms and bonds: labels, stereo groups and brackets."""
    _check_size(mol)
    for bond in mol.GetBonds():
        if bond.HasProp("_MolFileBondEndPts") and bond.GetBondType() != Chem.BondType.DATIVE:
            raise StructureError("a substituent has no set position; draw one isomer")
        if bond.GetBondType() == Chem.BondType.UNSPECIFIED:
            raise StructureError("a bond has no set order, as in a query")
    mol = _checked(expand_labels(mol, changes, from_molfile=from_molfile))
    mol = drop_relative_centres(mol, changes, all_relative=all_relative)
    repeated, polymer = write_out_repeats(mol, changes, MAX_ATOMS)
    parsed = _canonical(mol if repeated is mol else _checked(repeated), changes)
    return parsed._replace(polymer=polymer)


def _check_line(text: str, notation: str, fault: type[StructureError]) -> None:
    if len(text) > _MAX_LINE_LENGTH:
        raise StructureError(f"the {notation} is longer than {_MAX_LINE_LENGTH:,} characters")
    # RDKit would stop reading at such a character, and return the part before it.
    if foreign := _FOREIGN_CHARACTER.search(text):
        what = "a space" if foreign[0] == " " else f"U+{ord(foreign[0]):04X}"
        raise fault(f"invalid {notation}: character {foreign.start() + 1} is {what}")


def _check_size(mol: Chem.Mol) -> None:
    if mol.GetNumAtoms() == 0:
        raise StructureError("the structure has no atoms")
    if mol.GetNumHeavyAtoms() > MAX_ATOMS:
        raise StructureError(f"the structure has more than {MAX_ATOMS:,} atoms, hydrogens aside")


def _checked(mol: Chem.Mol) -> Chem.Mol:
    """Sanitise in place, unless the molecule is too large or chemically impossible."""
    _check_size(mol)
    try:
        _sanitise(mol)
    except (ValueError, RuntimeError) as error:
        raise StructureError(f"impossible structure: {_impossibility(mol, error)}") from error
    return mol


def _impossibility(mol: Chem.Mol, error: Exception) -> str:
    """RDKit's objection in a chemist's words. Atoms are counted from 1, in the order written."""
    if isinstance(error, Chem.KekulizeException):
        return (
            "a ring is written as aromatic, but its double bonds cannot be placed;"
            " a nitrogen may lack its hydrogen, as in [nH], or an atom its charge"
        )
    if not isinstance(error, Chem.AtomSanitizeException):
        return "its atoms and bonds make no molecule"
    index = error.cause.GetAtomIdx()
    atom = f"atom {index + 1} ({mol.GetAtomWithIdx(index).GetSymbol()})"
    if isinstance(error, Chem.AtomValenceException):
        return f"{atom} has more bonds than its valence allows; check its bonds and its charge"
    return f"{atom} is written as aromatic, but lies in no aromatic ring"


def _sanitise(mol: Chem.Mol) -> None:
    """As RDKit does, but the atoms of a boron cage may have more bonds than any valence allows."""
    try:
        Chem.SanitizeMol(mol)
    except Chem.AtomValenceException:
        for problem in Chem.DetectChemistryProblems(mol):
            if problem.GetType() == "AtomValenceException":
                bonded = mol.GetAtomWithIdx(problem.GetAtomIdx()).GetNeighbors()
                if sum(atom.GetSymbol() == "B" for atom in bonded) < 2:
                    raise
        mol.UpdatePropertyCache(strict=False)
        Chem.SanitizeMol(mol, Chem.SANITIZE_ALL ^ Chem.SANITIZE_PROPERTIES)


def read_as_written(smiles: str) -> Chem.Mol | None:
    """The RDKit molecule of a `Molecule`'s SMILES, with its atoms in the same order."""
    mol = Chem.MolFromSmiles(smiles)
    if mol is None and (mol := Chem.MolFromSmiles(smiles, sanitize=False)):
        try:
            _sanitise(mol)
        except Chem.KekulizeException:
            # RDKit gives up on a large sheet of rings, which it did call aromatic itself.
            mol = Chem.MolFromSmiles(smiles, sanitize=False)
            done_before = Chem.SANITIZE_KEKULIZE | Chem.SANITIZE_SETAROMATICITY
            Chem.SanitizeMol(mol, Chem.SANITIZE_ALL ^ done_before)
        except (ValueError, RuntimeError):
            return None
        Chem.AssignStereochemistry(mol, cleanIt=True, force=True)
    return mol


def _canonical(mol: Chem.Mol, changes: list[str], written_as: str | None = None) -> Parsed:
    """Read the molecule back from its canonical SMILES, so that no trace of its drawing stays.

    A plain SMILES is `written_as`, whose characters show which steps can be skipped.
    """
    if written_as is None or ":" in written_as:
        for atom in mol.GetAtoms():
            atom.SetAtomMapNum(0)
    if written_as is None or "H" in written_as:
        mol = Chem.RemoveHs(mol, sanitize=False, updateExplicitCount=True)
        mol.UpdatePropertyCache(strict=False)
    if written_as is None or "[" in written_as:
        unify_charges(mol)
        mol = ionise_salts(mol, changes)
    restore_amides(mol, changes)
    Chem.AssignStereochemistry(mol, cleanIt=True, force=True)
    smiles = Chem.MolToSmiles(mol)
    said = tuple(dict.fromkeys(changes))
    if smiles == written_as:
        return Parsed(Molecule(mol, smiles), said)
    canonical = read_as_written(smiles)
    if canonical is None or canonical.GetNumAtoms() != mol.GetNumAtoms():
        raise StructureError("the structure cannot be written as SMILES")
    if not mol.GetAtomWithIdx(0).HasProp("input_atom"):
        return Parsed(Molecule(canonical, smiles), said)
    order = map(int, re.findall(r"\d+", mol.GetProp("_smilesAtomOutputOrder")))
    origins = tuple(mol.GetAtomWithIdx(atom).GetIntProp("input_atom") for atom in order)
    return Parsed(Molecule(canonical, smiles, origins), said)

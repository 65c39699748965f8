"""Turns a SMILES, InChI, molfile or RDKit `Mol` into the one `Molecule` that it stands for."""

import re

from rdkit import Chem, rdBase

from molkind.base.errors import MolkindError
from molkind.base.notation import MAX_TEXT_LENGTH, split_name
from molkind.chem.molecule import Molecule
from molkind.chem.normalising import prefer_usual_tautomer, unify_drawing

MAX_ATOMS = 5_000
_MAX_LINE_LENGTH = 100_000
_FOREIGN_CHARACTER = re.compile(r"[^\x21-\x7e]")
_LOG_PREFIX = re.compile(r"^\[[\d:]+\]\s*(SMILES Parse Error:|ERROR:)?\s*")


class StructureError(MolkindError):
    """The text or `Mol` is not a usable structure."""


def parse(structure: str | Chem.Mol) -> Molecule:
    """Read and normalise a structure. Text after a SMILES or InChI is ignored: see `split_name`.

    `input_atoms` is set for a `Mol` or molfile.
    """
    with rdBase.BlockLogs():
        if not isinstance(structure, str):
            return _canonical(_checked(Chem.Mol(structure)), keep_input_atoms=True)
        if len(structure) > MAX_TEXT_LENGTH:
            raise StructureError(f"the record is longer than {MAX_TEXT_LENGTH:,} characters")
        if "M  END" in structure:
            return _canonical(_read_molfile(structure), keep_input_atoms=True)
        line, _ = split_name(structure)
        if line[:6].lower() == "inchi=":
            return _canonical(_read_inchi(line))
        return _canonical(_read_smiles(line), written_as=line)


def _read_smiles(line: str) -> Chem.Mol:
    if not line:
        raise StructureError("there is no structure")
    smiles, *extension = line.split(None, 1)
    _check_line(smiles, "SMILES")
    # Toolkits differ on CXSMILES fields, so a block that RDKit refuses is left out.
    mol = Chem.MolFromSmiles(line, sanitize=False) if extension else None
    if mol is None:
        mol = Chem.MolFromSmiles(smiles, sanitize=False)
    if mol is None:
        raise StructureError(f"invalid SMILES: {_syntax_fault(smiles)}")
    return _checked(mol)


def _syntax_fault(smiles: str) -> str:
    rdBase.EnableLog("rdApp.error")
    with rdBase.CaptureErrorLog() as log:
        Chem.MolFromSmiles(smiles, sanitize=False)
    messages = str(log.messages)
    cause = _LOG_PREFIX.sub("", messages.partition("\n")[0])
    cause = re.split(r" (?:while parsing|for input):", cause)[0] or "syntax error"
    position = re.search(r"around position (\d+)", messages)
    return f"{cause} near character {position[1]}" if position else cause


def _read_inchi(inchi: str) -> Chem.Mol:
    _check_line(inchi, "InChI")
    mol = Chem.MolFromInchi("InChI=" + inchi[6:], sanitize=False, removeHs=False)
    if mol is None:
        raise StructureError("invalid InChI")
    return prefer_usual_tautomer(_checked(mol))


def _read_molfile(block: str) -> Chem.Mol:
    mol = Chem.MolFromMolBlock(block, sanitize=False, removeHs=False, strictParsing=False)
    if mol is None:
        raise StructureError("invalid molfile")
    _checked(mol)
    # Wedges and coordinates become stereochemistry only when RDKit sanitises as it reads.
    return Chem.MolFromMolBlock(block, removeHs=False, strictParsing=False) or mol


def _check_line(text: str, notation: str) -> None:
    if len(text) > _MAX_LINE_LENGTH:
        raise StructureError(f"the {notation} is longer than {_MAX_LINE_LENGTH:,} characters")
    # RDKit would stop reading at such a character, and return the part before it.
    if foreign := _FOREIGN_CHARACTER.search(text):
        raise StructureError(
            f"invalid {notation}: character {foreign.start() + 1} is U+{ord(foreign[0]):04X}"
        )


def _checked(mol: Chem.Mol) -> Chem.Mol:
    """Sanitise in place, unless the molecule is too large or chemically impossible."""
    if mol.GetNumAtoms() == 0:
        raise StructureError("the structure has no atoms")
    if mol.GetNumHeavyAtoms() > MAX_ATOMS:
        raise StructureError(f"the structure has more than {MAX_ATOMS:,} atoms, hydrogens aside")
    try:
        _sanitise(mol)
    except (ValueError, RuntimeError) as error:
        raise StructureError(f"impossible structure: {' '.join(str(error).split())}") from error
    return mol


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
        Chem.AssignStereochemistry(_checked(mol), cleanIt=True, force=True)
    return mol


def _canonical(
    mol: Chem.Mol, *, written_as: str | None = None, keep_input_atoms: bool = False
) -> Molecule:
    """Read the molecule back from its canonical SMILES, so that no trace of its drawing stays."""
    if keep_input_atoms:
        for atom in mol.GetAtoms():
            atom.SetIntProp("input_atom", atom.GetIdx())
    if written_as is None or ":" in written_as:
        for atom in mol.GetAtoms():
            atom.SetAtomMapNum(0)
    if written_as is None or "H" in written_as:
        mol = Chem.RemoveHs(mol, sanitize=False, updateExplicitCount=True)
        mol.UpdatePropertyCache(strict=False)
    mol = unify_drawing(mol)
    Chem.AssignStereochemistry(mol, cleanIt=True, force=True)
    smiles = Chem.MolToSmiles(mol)
    if smiles == written_as:
        return Molecule(mol, smiles)
    canonical = read_as_written(smiles)
    if canonical is None or canonical.GetNumAtoms() != mol.GetNumAtoms():
        raise StructureError("the structure cannot be written as SMILES")
    if not keep_input_atoms:
        return Molecule(canonical, smiles)
    order = map(int, re.findall(r"\d+", mol.GetProp("_smilesAtomOutputOrder")))
    origins = tuple(mol.GetAtomWithIdx(atom).GetIntProp("input_atom") for atom in order)
    return Molecule(canonical, smiles, origins)

"""Asks many programs about a few molecules each, in as few sandboxed processes as can be."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tqdm import tqdm

from molkind.chem.verdict import Verdict
from molkind.programs.program import ProgramError
from molkind.programs.runner import Outcome
from molkind.sandbox.protocol import Job, Sandbox
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Example, Specimen

MAX_FAILURES = 3
_NO = Verdict(False, "")
# Every program of a job judges all of its molecules, which costs most when a no needs its reason.
_TOGETHER, _TOGETHER_WITH_REASONS = 48, 12


@dataclass
class Said:
    """One program's verdicts. If it failed to run, there are `errors` and every verdict is no."""

    verdicts: dict[bytes, Verdict] = field(default_factory=dict)
    errors: list[Example] = field(default_factory=list)

    def __call__(self, specimen: Specimen) -> Verdict:
        """The verdict on a molecule that was asked about."""
        return self.verdicts.get(specimen.packed, _NO)


def ask(
    sandbox: Sandbox,
    catalogue: Catalogue,
    wanted: Mapping[str, Sequence[Specimen]],
    *,
    screening: bool = True,
    reasons: bool = False,
) -> dict[str, Said]:
    """By class, its verdicts on its molecules. A no has a reason only if `reasons` are asked for.

    The programs must have passed the allow-list, as they share a process.
    """
    said = {term: Said() for term in wanted}
    terms, size = list(filter(wanted.get, wanted)), _TOGETHER_WITH_REASONS if reasons else _TOGETHER
    groups = [terms[start : start + size] for start in range(0, len(terms), size)]
    for group in tqdm(groups, "Trying programs", disable=None, leave=False, delay=2):
        specimens = list({one.packed: one for term in group for one in wanted[term]}.values())
        packed = [one.packed for one in specimens]
        try:
            job = job_for(catalogue, group, packed, screening=screening, members_only=not reasons)
            outcomes = sandbox.run(job)
            faults = next(iter(telling_failures(enumerate(outcomes), group).values()), {})
        except ProgramError as error:
            faults = {0: str(error)}
        if not faults:
            for molecule, outcome in zip(packed, outcomes, strict=True):
                for term, verdict in outcome.verdicts.items():
                    said[term].verdicts[molecule] = verdict
        elif len(group) > 1:
            groups += [group[: len(group) // 2], group[len(group) // 2 :]]
        else:
            said[group[0]].errors = [specimens[at].example(text) for at, text in faults.items()]
    return said


def job_for(
    catalogue: Catalogue,
    targets: Sequence[str],
    molecules: Sequence[bytes],
    *,
    screening: bool = True,
    members_only: bool = True,
    assumed: Collection[str] = (),
) -> Job:
    """The job, with a time limit that allows for how many programs share it."""
    programs = catalogue.needed_for(targets)
    return Job(
        programs=programs,
        targets=targets,
        molecules=molecules,
        members_only=members_only,
        screening=screening,
        assumed=sorted(programs.keys() & assumed),
        seconds_per_molecule=Job.seconds_per_molecule + len(targets) // 20,
        max_failures=MAX_FAILURES,
    )


def telling_failures(
    outcomes: Iterable[tuple[int, Outcome]], targets: Collection[str]
) -> dict[str, dict[int, str]]:
    """Each failing program's errors, by molecule.

    Once a job has met its limit of failures, every target fails on all other molecules. So those
    on which only some failed tell more, and of the rest, those with the rarest error.
    """
    failed = [(place, outcome.failures) for place, outcome in outcomes if outcome.failures]
    everyone = set(targets)
    telling = [(place, texts) for place, texts in failed if texts.keys() != everyone]
    if not telling:
        counts = Counter(min(texts.values()) for _, texts in failed)
        telling = sorted(failed, key=lambda one: counts[min(one[1].values())])[:MAX_FAILURES]
    faults: dict[str, dict[int, str]] = defaultdict(dict)
    for place, texts in telling:
        for term, text in texts.items():
            faults[term][place] = text
    return dict(faults)

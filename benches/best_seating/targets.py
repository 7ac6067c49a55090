"""Measures each group of cases, prints a line for each case, and judges the targets."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from case import Case
from peer_results import Answer, PeerResults
from program import Run, seat
from scorer import Score, score, team_pods


class Target(NamedTuple):
    wanted: str
    measured: str
    met: bool


def fours(program: Path, cases: list[Case], peer: PeerResults) -> Iterator[Target]:
    runs, scores = _classes(program, cases, peer)
    proved = [(own, other.score) for own, other in scores if other.proved]
    best = sum(own == other for own, other in proved)
    close = sum(
        own[:2] == other[:2] and other.wishes - own.wishes <= 1 for own, other in proved
    )
    yield _kept(runs)
    yield _count("the proved best in 9 of 10", best, len(cases), spare=1)
    yield _count("at most one pupil short", close, len(cases))
    yield _time(runs, 0.5)


def other_classes(
    program: Path, cases: list[Case], peer: PeerResults
) -> Iterator[Target]:
    runs, scores = _classes(program, cases, peer)
    level = sum(own.rank() <= other.score.rank() for own, other in scores)
    yield _kept(runs)
    yield _count("at least as good as CP-SAT", level, len(cases))
    yield _time(runs, 1)


def teams(program: Path, cases: list[Case], _: PeerResults) -> Iterator[Target]:
    runs, counts = [], []
    for seed, case in enumerate(cases, 1):
        run = seat(program, case, seed)
        runs.append(run)
        if not run.faults:
            counts.append(team_pods(case, run.chart))
        _show(case, run, _faults(run) or f"{counts[-1]} team-and-pod pairs")
    yield _kept(runs)
    yield Target(
        "at most 28 team-and-pod pairs (bound 25)",
        f"{min(counts)} to {max(counts)}" if counts else "no chart",
        len(counts) == len(cases) and max(counts) <= 28,
    )


def offices(program: Path, cases: list[Case], _: PeerResults) -> Iterator[Target]:
    runs = [_solvable(program, case) for case in cases]
    yield _kept(runs)
    yield _time(runs, 3)


def scale(program: Path, cases: list[Case], _: PeerResults) -> Iterator[Target]:
    planted = [(len(c.people), _solvable(program, c)) for c in cases if c.planted]
    hopeless = [(len(c.people), _hopeless(program, c)) for c in cases if not c.planted]
    yield _kept([run for _, run in planted])
    yield from _growth("seats", planted)
    refused = sum(run.success is False for _, run in hopeless)
    yield _count("says when it has no answer", refused, len(hopeless))
    yield from _growth("gives up on", hopeless)


def _classes(
    program: Path, cases: list[Case], peer: PeerResults
) -> tuple[list[Run], list[tuple[Score, Answer]]]:
    """Every run, and both scores for each run that keeps the rules."""
    runs, scores = [], []
    for case in cases:
        answer = peer.answer(case)
        run = seat(program, case)
        runs.append(run)
        if not run.faults:
            scores.append((score(case, run.chart), answer))
        _show(case, run, f"{_faults(run) or scores[-1][0]!s:7}  {answer}")
    return runs, scores


def _solvable(program: Path, case: Case) -> Run:
    run = seat(program, case)
    _show(case, run, _faults(run) or "every rule kept")
    return run


def _hopeless(program: Path, case: Case) -> Run:
    run = seat(program, case)
    _show(case, run, "gave up" if run.success is False else _faults(run))
    return run


def _faults(run: Run) -> str:
    more = f" (and {len(run.faults) - 1} more)" if len(run.faults) > 1 else ""
    return run.faults[0] + more if run.faults else ""


def _show(case: Case, run: Run, result: str) -> None:
    print(f"{case.name:16}{run.seconds:7.3f} s  {result}", flush=True)


def _count(wanted: str, good: int, total: int, spare: int = 0) -> Target:
    return Target(wanted, f"{good} of {total}", good >= total - spare)


def _kept(runs: list[Run]) -> Target:
    return _count("every rule kept", sum(not run.faults for run in runs), len(runs))


def _time(runs: list[Run], limit: float) -> Target:
    slowest = max(run.seconds for run in runs)
    met = slowest <= limit and _all_answered(runs)
    return Target(f"each in {limit:g} s", f"slowest {slowest:.2f} s", met)


def _growth(verb: str, runs: list[tuple[int, Run]]) -> Iterator[Target]:
    """Compares the total time at each number of people with that at the next."""
    for sizes in pairwise(sorted({people for people, _ in runs})):
        small, large = ([run for n, run in runs if n == size] for size in sizes)
        ratio = sum(run.seconds for run in large) / sum(run.seconds for run in small)
        yield Target(
            f"{verb} {sizes[1]:,} in 20 times the time of {sizes[0]}",
            f"{ratio:.1f} times",
            ratio <= 20 and _all_answered(small + large),
        )


def _all_answered(runs: list[Run]) -> bool:
    """An error is quick, but must not meet a target for time."""
    return all(run.success is not None for run in runs)

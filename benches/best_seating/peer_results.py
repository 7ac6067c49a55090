"""The peer's answers, which a file can keep from one run to the next."""

import hashlib
import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from case import Case
from scorer import Score, broken_rules, score


@dataclass
class Answer:
    score: Score
    proved: bool
    seconds: float

    def __str__(self) -> str:
        proof = "proved" if self.proved else "unproved"
        return f"CP-SAT {self.score!s:7} {proof} in {self.seconds:.2f} s"


class PeerResults:
    def __init__(self, path: Path | None, seconds: float) -> None:
        self.path = path
        self.seconds = seconds
        self.saved: dict[str, Any] = {}
        if path and path.exists():
            self.saved = json.loads(path.read_text(encoding="utf-8"))

    def answer(self, case: Case) -> Answer:
        # An answer is of no use once its case has changed.
        digest = hashlib.sha256(json.dumps(case.files()).encode()).hexdigest()
        if self.saved.get(case.name, {}).get("digest") != digest:
            self.saved[case.name] = {"digest": digest, **self._solve(case)}
            if self.path:
                self.path.write_text(json.dumps(self.saved) + "\n", encoding="utf-8")
        saved = self.saved[case.name]
        chart = {name: (row, desk) for name, (row, desk) in saved["chart"].items()}
        claimed = Score(*saved["score"])
        if broken_rules(case, chart) or score(case, chart) != claimed:
            raise SystemExit(f"The scorer and CP-SAT disagree about {case.name}.")
        return Answer(claimed, saved["proved"], saved["seconds"])

    def _solve(self, case: Case) -> dict[str, Any]:
        # Imported here, so that nothing else needs OR-Tools.
        from peer import solve

        start = time.perf_counter()
        chart, claimed, proved = solve(case, self.seconds)
        seconds = time.perf_counter() - start
        return {"score": claimed, "proved": proved, "seconds": seconds, "chart": chart}

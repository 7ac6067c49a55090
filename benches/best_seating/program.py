"""Runs `glyphcade seat` on a case, and times the whole process."""

import json
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from case import Case, Chart
from scorer import broken_rules

PATIENCE_SECONDS = 300


@dataclass
class Run:
    seconds: float
    chart: Chart
    # What the program says of its own chart, or None if it gave none.
    success: bool | None
    faults: list[str]


def seat(program: Path, case: Case, seed: int = 0) -> Run:
    with TemporaryDirectory() as parent:
        folder = case.write(Path(parent))
        command = [str(program.resolve()), "seat", "list.csv", "--rules", "rules.toml"]
        command += ["--format", "json", "--seed", str(seed)]
        for history in sorted(folder.glob("history-*.csv")):
            command += ["--history", history.name]
        start = time.perf_counter()
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                capture_output=True,
                encoding="utf-8",
                timeout=PATIENCE_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return Run(PATIENCE_SECONDS, {}, None, ["The program did not finish."])
        seconds = time.perf_counter() - start

    try:
        output = json.loads(done.stdout)
        desks, success = output["desks"], output["success"]
    except (json.JSONDecodeError, KeyError):
        why = " ".join(done.stderr.split())[:100]
        return Run(seconds, {}, None, [f"No chart, exit code {done.returncode}: {why}"])
    chart = {desk["name"]: (desk["row"], desk["desk"]) for desk in desks}
    faults = broken_rules(case, chart)
    if len(chart) < len(desks):
        faults.append("Someone is listed twice.")
    if success == bool(faults):
        faults.insert(
            0, f"The program wrongly says that success is {json.dumps(success)}."
        )
    return Run(seconds, chart, success, faults)

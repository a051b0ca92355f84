"""Test the verifier: put wrong values in the specs, and count those that it does not catch.

Each variant that this machine proves is swapped with every sibling, raised by one, and moved to
unused numbers. Every mutant goes through the planning, probes and judging of `verify
--live-only`. A worker is told only which numbers to try, so an experiment that is identical for
many mutants runs once. --end-to-end checks that short cut, with real files and the real command.
"""

import argparse
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from gpuspec.errors import GpuspecError
from gpuspec.spec.record import EnumRecord
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View
from gpuspec.verify import Result
from gpuspec.verify.experiments import Experiment, Testimony, perform, plan
from gpuspec.verify.model import Value
from gpuspec.verify.naming import by_every_name
from gpuspec.verify.probe import Candidates
from gpuspec.verify.process import Pool
from gpuspec.verify.run import DEFAULT_TIMEOUT, choose_stations, judge_all
from gpuspec.verify.saved import read_report
from gpuspec.verify.survey import PACKAGES, Survey, take_survey

FAULTS = ("still proven", "exit 0", "exit 3", "blamed on another")
MOST_WORKERS_ON_A_DRIVER = 8

Key = tuple[str, str, tuple[tuple[str, Candidates | None], ...]]


@dataclass(frozen=True)
class Mutant:
    enum: str
    kind: str
    values: tuple[tuple[str, Value], ...]

    def __str__(self) -> str:
        changes = ", ".join(f"{name} = {value}" for name, value in self.values)
        return f"{self.enum} ({self.kind}): {changes}"

    def changes(self, record: EnumRecord) -> dict[str, Value]:
        """The wrong value of each variant, aliases included."""
        values = dict(self.values)
        return {
            variant.name: values[target]
            for variant in record.variants
            if (target := variant.alias_of or variant.name) in values
        }

    def apply(self, record: EnumRecord) -> EnumRecord:
        changes = self.changes(record)
        return record.replace(
            variants=tuple(
                v.replace(value=changes[v.name]) if v.name in changes else v
                for v in record.variants
            )
        )


def mutants_of(record: EnumRecord, proven: set[str], chance: random.Random) -> Iterator[Mutant]:
    variants = [v for v in (record.as_of(None) or record).variants if not v.alias_of]
    numbers = [v.value for v in variants if isinstance(v.value, int) and not v.role]
    highest = max(numbers, default=0)
    unused = [1 << highest.bit_length() + 1] if record.is_flags else [highest + 1]
    unused.append(highest + chance.randrange(2, 1000) if not record.is_flags else unused[0] << 3)
    for index, variant in enumerate(variants):
        name, value = variant.name, variant.value
        for other in variants[index + 1 :]:
            if other.value != value and {name, other.name} & proven:
                yield Mutant(record.qualified, "swap", ((name, other.value), (other.name, value)))
        if name not in proven:
            continue
        if isinstance(value, str):
            yield Mutant(record.qualified, "unused", ((name, f"{value}_X"),))
            continue
        # A driver may keep only the low byte or two of a number.
        wrapping = [n for n in (value + 0x100, value + 0x10000) if n not in numbers]
        moves = [("plus one", value + 1), *(("unused", n) for n in unused)]
        for kind, number in moves + [("high bits", n) for n in wrapping]:
            if record.wrap(number) == number != value:
                yield Mutant(record.qualified, kind, ((name, number),))


@dataclass
class Laboratory:
    """Everything needed to judge a mutant, in a form that other processes can be given."""

    records: dict[str, EnumRecord]
    survey: Survey
    memory: dict[Key, Testimony] = field(default_factory=dict)
    # The other enums of each enum's probes: no other one can be affected by its values.
    neighbours: dict[str, set[str]] = field(default_factory=dict)
    wrong_already: set[tuple[str, str]] = field(default_factory=set)

    def remember(self, testimonies: Sequence[Testimony], baseline: bool = False) -> None:
        for testimony in testimonies:
            driver, probe, asked = key_of(testimony.experiment)
            self.memory[driver, probe, asked] = testimony
            if baseline and not testimony.answer.used_candidates:
                self.memory[driver, probe, ()] = testimony  # true for any numbers
            enums = {enum for enum, candidates in asked if candidates}
            for enum in enums:
                self.neighbours.setdefault(enum, set()).update(enums)

    def examine(self, mutant: Mutant) -> tuple[list[str], list[Key]]:
        """The verifier's faults on a mutant, or else the experiments that must first be run."""
        original = self.records[mutant.enum]
        judged = {enum: self.records[enum] for enum in self.neighbours[mutant.enum]}
        judged[mutant.enum] = mutant.apply(original)
        testimonies, needed = [], []
        for experiment in plan(self.survey.stations, judged.values()):
            if mutant.enum not in dict(experiment.asked):
                continue
            key = key_of(experiment)
            if testimony := self.memory.get((key[0], key[1], ())) or self.memory.get(key):
                testimonies.append(testimony)
            else:
                needed.append(key)
        if needed:
            return [], needed
        results, _ = judge_all(judged.values(), View(), self.survey, testimonies, lambda *_: True)
        failed = any(t.failure and not t.failure.deviation for t in testimonies)
        return self.faults(mutant, results, failed), []

    def faults(self, mutant: Mutant, results: Sequence[Result], failed: bool) -> list[str]:
        wrong = {(mutant.enum, name) for name in mutant.changes(self.records[mutant.enum])}
        accused = with_status(results, "mismatch") - self.wrong_already
        found = (
            wrong & with_status(results, "proven"),
            not accused and not failed,
            not accused and failed,
            accused - wrong,
        )
        return [fault for fault, present in zip(FAULTS, found, strict=True) if present]


def key_of(experiment: Experiment) -> Key:
    station = experiment.station
    return f"{station.backend.name} {station.driver.id}", experiment.probe.name, experiment.asked


def with_status(results: Sequence[Result], status: str) -> set[tuple[str, str]]:
    return {(f"{r.api}.{r.enum}", r.variant) for r in results if r.status == status}


_laboratory: Laboratory


def _enter(laboratory: Laboratory) -> None:
    global _laboratory
    _laboratory = laboratory


def _examine(mutant: Mutant) -> tuple[list[str], list[Key]]:
    return _laboratory.examine(mutant)


def examine_all(
    pool: Pool, laboratory: Laboratory, mutants: list[Mutant], jobs: int
) -> dict[Mutant, list[str]]:
    faults: dict[Mutant, list[str]] = {}
    while mutants:
        with ProcessPoolExecutor(
            jobs, multiprocessing.get_context("spawn"), _enter, (laboratory,)
        ) as judges:
            answers = list(judges.map(_examine, mutants, chunksize=64))
        faults |= {mutant: found for mutant, (found, _) in zip(mutants, answers, strict=True)}
        mutants = [mutant for mutant, (_, needed) in zip(mutants, answers, strict=True) if needed]
        known = {key[:2]: testimony.experiment for key, testimony in laboratory.memory.items()}
        experiments = [
            Experiment(known[key[:2]].station, known[key[:2]].probe, key[2])
            for key in dict.fromkeys(key for _, needed in answers for key in needed)
        ]
        lanes = min(jobs, MOST_WORKERS_ON_A_DRIVER)
        laboratory.remember(perform(pool, experiments, {}, lambda _: None, lanes))
    return faults


def end_to_end(laboratory: Laboratory, mutant: Mutant) -> list[str]:
    experiments = plan(laboratory.survey.stations, [laboratory.records[mutant.enum]])
    spec = yaml.load(Path(laboratory.records[mutant.enum].path).read_bytes(), yaml.BaseLoader)
    values = dict(mutant.values)
    for variant in spec["variants"]:
        if variant["name"] in values:
            variant["value"] = str(values[variant["name"]])
    with tempfile.TemporaryDirectory() as folder:
        overlay, saved = Path(folder, "Mutant.yaml"), Path(folder, "report.json")
        overlay.write_text(yaml.dump(spec))
        command = [sys.executable, "-m", "gpuspec", "verify", "--live-only", "--format=json"]
        command += [f"--specs={overlay}", f"--output={saved}", *laboratory.neighbours[mutant.enum]]
        command += {f"--device={experiment.station.driver.id}" for experiment in experiments}
        finished = subprocess.run(command, capture_output=True, text=True)
        if not saved.exists():
            sys.exit(f"{mutant}: {finished.stderr}")
        return laboratory.faults(mutant, read_report(saved).results, finished.returncode != 0)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("enums", nargs="*", metavar="ENUM", help="mutate only these (default: all)")
    add("--api")
    add("--device", action="append", default=[], help="as for gpuspec verify")
    add("--sample", type=int, metavar="N", help="try only N mutants of each kind")
    add("--end-to-end", type=int, default=0, metavar="N", help="also try N through the command")
    add("--seed", type=int, default=0)
    add("--jobs", type=int, default=min(os.cpu_count() or 1, 16))
    add("--probes", metavar="MODULE", help="use this module's BACKENDS instead of gpuspec's")
    args = parser.parse_args()
    if args.probes and args.end_to_end:
        parser.error("--end-to-end runs the command, which has only gpuspec's own probes")
    return args


def choose_mutants(
    mutants: list[Mutant], sample: int | None, chance: random.Random
) -> list[Mutant]:
    chance.shuffle(mutants)
    if sample is None:
        return mutants
    kinds = sorted({mutant.kind for mutant in mutants})
    return [m for kind in kinds for m in [m for m in mutants if m.kind == kind][:sample]]


def main() -> int:
    args, started = parse_arguments(), time.perf_counter()
    chance = random.Random(args.seed)
    records = Registry().select(args.enums, args.api)
    named = by_every_name(records)
    packages = {args.probes: {record.api for record in records}} if args.probes else PACKAGES
    with Pool(max(args.jobs, MOST_WORKERS_ON_A_DRIVER), DEFAULT_TIMEOUT) as pool:
        found = take_survey(pool, named, live_only=True, packages=packages)
        survey = Survey(found.backends, stations=choose_stations(found.stations, args.device))
        baseline = perform(pool, plan(survey.stations, records), found.ready, lambda _: None)
        results, _ = judge_all(records, View(), survey, baseline, lambda *_: True)
        laboratory = Laboratory({record.qualified: record for record in records}, survey)
        laboratory.remember(baseline, baseline=True)
        laboratory.wrong_already = with_status(results, "mismatch")
        proven: dict[str, set[str]] = {}
        for enum, name in sorted(with_status([r for r in results if not r.alias_of], "proven")):
            proven.setdefault(enum, set()).add(name)
        mutants = [m for e in proven for m in mutants_of(laboratory.records[e], proven[e], chance)]
        mutants = choose_mutants(mutants, args.sample, chance)
        faults = examine_all(pool, laboratory, mutants, args.jobs)
    # Plus one mostly lands on a sibling, and such a file would not pass validation.
    replayed = [mutant for mutant in mutants if mutant.kind == "unused"][: args.end_to_end // 2]
    replayed += [m for m in mutants if m.kind == "swap"][: args.end_to_end - len(replayed)]
    for mutant in replayed:
        faults[mutant] = sorted({*faults[mutant], *end_to_end(laboratory, mutant)})

    for station in survey.stations:
        print(f"{station.driver.id}: {station.driver.name} {station.driver.version}")
    for mutant in sorted((mutant for mutant in faults if faults[mutant]), key=str):
        print(f"{' and '.join(faults[mutant])}: {mutant}")
    failures = found.failures + [t.failure for t in baseline if t.failure]
    troubles = [f"{f.witness} {f.probe}: {f.detail}" for f in failures if not f.deviation]
    troubles += [f"{enum}.{name} is a mismatch" for enum, name in sorted(laboratory.wrong_already)]
    for trouble in troubles:
        print(f"before any mutation: {trouble}")
    kinds = ", ".join(f"{n} {kind}" for kind, n in sorted(Counter(m.kind for m in mutants).items()))
    counts = Counter(fault for found_faults in faults.values() for fault in found_faults)
    print(f"{sum(map(len, proven.values()))} proven variants, {len(mutants)} mutants ({kinds})")
    print(
        f"{len({key for key in laboratory.memory if key[2]})} distinct experiments,"
        f" {len(replayed)} mutants end to end, {time.perf_counter() - started:.0f} s"
    )
    print(", ".join(f"{fault}: {counts[fault]}" for fault in FAULTS))
    return 1 if counts else 3 if troubles or not mutants else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except GpuspecError as error:
        sys.exit(str(error))

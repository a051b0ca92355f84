"""rustc is the judge of the traits: a compiled program and the Python classes must agree."""

import ctypes
import json
import random
import subprocess
from contextlib import suppress

import pytest

import gpuspec

FOUNDING = [
    ("opencl", "Profile"),
    ("opencl", "KernelArgAccessQualifier"),
    ("cuda", "CUresourcetype"),
    ("cudart", "cudaTextureReadMode"),
    ("cuda", "CUresourceViewFormat"),
]
REPRS = ["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "C", "string"]
RANDOM_SPECS = 57
NEEDS = {
    "Clone": [], "Copy": ["Clone"], "Debug": [], "Display": [], "Hash": [], "Into": [],
    "PartialEq": [], "Eq": ["PartialEq"], "PartialOrd": ["PartialEq"], "Ord": ["Eq", "PartialOrd"],
}  # fmt: skip

HELPERS = """
#![allow(unused)]
mod enums;
use std::fmt::{Debug, Display};
use std::panic::{catch_unwind, AssertUnwindSafe};
fn say<T: Debug>(label: &str, facts: impl Iterator<Item = T>) {
    println!("{label}\\t{:?}", facts.collect::<Vec<_>>());
}
fn pairs<T, R: Debug>(label: &str, all: fn() -> Vec<T>, fact: fn(T, T) -> R) {
    let (n, nth) = (all().len(), |i| all().swap_remove(i));
    say(label, (0..n * n).map(|k| fact(nth(k / n), nth(k % n))));
}
fn or_panic(convert: impl FnOnce() -> i128) -> Vec<i128> {
    catch_unwind(AssertUnwindSafe(convert)).into_iter().collect()
}
"""


def limits(repr_, is_flags):
    size = 1 << (32 if repr_ == "C" else int(repr_[1:]))
    lowest = 0 if is_flags or repr_[0] == "u" else -size // 2
    return lowest, lowest + size - 1


def random_spec(seed):
    rng = random.Random(seed)
    repr_ = REPRS[seed % len(REPRS)]
    is_flags = repr_ != "string" and seed % 3 == 0
    traits = rng.choice([[], ["From"], ["TryFrom"], ["TryFrom"]])
    for trait, needs in NEEDS.items():
        if set(needs) <= set(traits) and rng.random() < 0.75:
            traits.append(trait)
    if repr_ == "string":
        pool = ["b", "a", "B", "two words", "10", "9", "\u00e9", '"{}"']
    else:
        low, high = limits(repr_, is_flags)
        pool = [low, high, 0, 1, 2, 3, 4, 6, 7, 12, 64, high // 2 + 1, rng.randint(low, high)]
    values = rng.sample(list(dict.fromkeys(pool)), rng.randint(1, 7))
    variants = [{"name": f"V{n}", "value": value} for n, value in enumerate(values)]
    for variant in variants:
        for key, text in [("c_name", "C_{}"), ("display", "\u00ab{}\u00bb"), ("role", "mask")]:
            if rng.random() < 0.2:
                variant[key] = text.format(variant["name"])
    extras = [
        {"name": "Alias", "alias_of": rng.choice(variants)["name"]},
        {"name": "Last", "value": rng.choice(values), "role": "sentinel"},
    ]
    variants += rng.sample(extras, rng.randint(0, 2))
    rng.shuffle(variants)
    kind = "flags" if is_flags else "enum"
    return {"api": "demo", "name": f"E{seed}", "repr": repr_, "kind": kind, "traits": traits,
            "variants": variants}  # fmt: skip


class Subject:
    """One enum, on both sides."""

    def __init__(self, api, cls):
        spec = gpuspec.spec_of(cls)
        self.cls, self.traits = cls, spec.traits
        self.path = f"enums::{api}::{cls.__name__}"
        self.is_string, self.is_flags = spec.repr == "string", spec.kind == "flags"
        values = [member.value for member in cls.__members__.values()]
        if self.is_string:
            self.raw, self.inputs = "String", [*values, "", "nonsense", values[0].lower() + " "]
        else:
            low, high = limits(spec.repr, self.is_flags)
            self.raw = f"{'i' if low else 'u'}{(high - low).bit_length()}"
            near = {value + step for value in values for step in (-1, 0, 1)}
            self.inputs = sorted(n for n in {low, high, 5, 15, *near} if low <= n <= high)
        self.members = {f"E::{name}": member for name, member in cls.__members__.items()}
        if self.is_flags:
            self.members = {
                f"E::from_bits({bits})": cls(bits) for bits in self.inputs
            } | self.members

    def number(self, member):
        """What `as i128` gives in Rust: for a string enum, the place in the declaration."""
        return list(self.cls).index(member) if self.is_string else member.value

    def attempt(self, convert, raw):
        with suppress(gpuspec.ConversionError):
            return [self.number(convert(raw))]
        return []

    def literal(self, raw):
        if self.is_string:
            return f"String::from({json.dumps(raw, ensure_ascii=False)})"
        return f"{raw}{self.raw}"


def questions(subject):
    """For each question, the Rust that answers it (`$` is its label) and Python's answer."""
    cls, traits, members = subject.cls, subject.traits, list(subject.members.values())
    pairs = [(a, b) for a in members for b in members]

    def each(fact):
        return f"say($, all().into_iter().map(|m| {fact}));"

    def inputs(fact):
        raws = ", ".join(map(subject.literal, subject.inputs))
        return f"say($, [{raws}].into_iter().map(|raw| {fact}));"

    def numbers(some):
        return [subject.number(member) for member in some]

    yield "values", each("number(m)"), numbers(members)
    if not subject.is_string:
        size = ctypes.sizeof(gpuspec.ctype_of(cls))
        yield "size", "say($, [size_of::<E>()].into_iter());", [size]
    if "PartialEq" in traits:
        answer = [[a == b, a != b] for a, b in pairs]
        yield "equality", "pairs($, all, |a, b| [a == b, a != b]);", answer
    if "PartialOrd" in traits:
        answer = [[a < b, a <= b, a > b, a >= b] for a, b in pairs]
        yield "ordering", "pairs($, all, |a, b| [a < b, a <= b, a > b, a >= b]);", answer
    if "Ord" in traits:
        rust = "pairs($, all, |a, b| or_panic(|| number(all().remove(0).clamp(a, b))));"
        yield "clamp", rust, [numbers([members[0].clamp(a, b)] if a <= b else []) for a, b in pairs]
    for trait, code in [("Debug", "?"), ("Display", "")]:
        if trait in traits:
            answer = [list(format(member, code).encode()) for member in members]
            yield trait, each(f'format!("{{m:{code}}}").into_bytes()'), answer
    if "From" in traits:
        answer = [subject.attempt(cls.from_raw, raw) for raw in subject.inputs]
        yield "From", inputs("or_panic(|| number(E::from(raw)))"), answer
    if "TryFrom" in traits:
        answer = [subject.attempt(cls.try_from, raw) for raw in subject.inputs]
        yield "TryFrom", inputs("Vec::from_iter(E::try_from(raw).map(number))"), answer
    if "Into" in traits:
        raws = [member.to_raw() for member in members]
        raws = [list(raw.encode()) for raw in raws] if subject.is_string else raws
        rust = f"[{subject.raw}::from(&m), m.into()]"
        rust += ".map(String::into_bytes)" if subject.is_string else ""
        yield "Into", each(rust), [[raw, raw] for raw in raws]
    if subject.is_flags:
        answer = [numbers([a | b, a & b, a ^ b, ~a]) for a, b in pairs]
        rust = """pairs($, all, |a, b| {
            let twin = |m: &E| E::from_bits(m.bits());
            [twin(&a) | twin(&b), twin(&a) & twin(&b), twin(&a) ^ b, !a].map(number) });"""
        yield "bits", rust, answer


@pytest.fixture(scope="module")
def workshop(tmp_path_factory, export):
    """A folder that holds enums.rs, and the enums in it."""
    folder = tmp_path_factory.mktemp("agreement")
    for seed in range(RANDOM_SPECS):
        (folder / f"E{seed}.yaml").write_text(json.dumps(random_spec(seed)))
    names = [*FOUNDING, *(("demo", f"E{seed}") for seed in range(RANDOM_SPECS))]
    export("rust", *map(".".join, names), "--specs", folder, "--output", folder / "enums.rs")
    specs = gpuspec.load(folder)
    return folder, [Subject(api, getattr(getattr(specs, api), name)) for api, name in names]


def test_random_specs_compile_without_warnings(workshop, tool):
    folder, _ = workshop
    check = ("--crate-type=lib", "--emit=metadata", "--out-dir", folder)
    tool("rustc", "--edition=2021", "-D", "warnings", *check, folder / "enums.rs")


def test_rust_and_python_give_the_same_answers(workshop, tool):
    folder, subjects = workshop
    blocks, expected = [], {}
    for subject in subjects:
        blocks.append(
            f"{{ type E = {subject.path};"
            f" fn all() -> Vec<E> {{ vec![{', '.join(subject.members)}] }}"
            f" fn number(m: E) -> i128 {{ m{'.bits()' * subject.is_flags} as i128 }}"
        )
        for topic, rust, answer in questions(subject):
            expected[f"{subject.path} {topic}"] = answer
            blocks.append(rust.replace("$", f'"{subject.path} {topic}"'))
        blocks.append("}")
    body = "\n".join(["std::panic::set_hook(Box::new(|_| ()));", *blocks])
    (folder / "answers.rs").write_text(f"{HELPERS}\nfn main() {{\n{body}\n}}", "utf-8")
    tool("rustc", "--edition=2021", folder / "answers.rs", "-o", folder / "answers")
    output = subprocess.run([folder / "answers"], capture_output=True, text=True, check=True).stdout
    answers = dict(line.split("\t") for line in output.splitlines())
    assert {label: json.loads(answer) for label, answer in answers.items()} == expected


# For each trait, a Rust expression that needs it, and the same in Python. None stands for the
# exceptions: copying, == and str() always work in Python.
OPERATIONS = {
    "Clone": ("E::clone(&a)", None),
    "Copy": ("{ fn needs<T: Copy>(_: T) {} needs(a) }", None),
    "PartialEq": ("a == b", None),
    "Eq": ("{ fn needs<T: Eq>(_: T) {} needs(a) }", None),
    "Display": ('format!("{a}")', None),
    "Debug": ('format!("{a:?}")', lambda m: format(m, "?")),
    "Hash": ("std::hash::Hash::hash(&a, &mut std::hash::DefaultHasher::new())", hash),
    "PartialOrd": ("a < b", lambda m: m < m),
    "Ord": ("Ord::clamp(a, b, c)", lambda m: m.clamp(m, m)),
    "From": ("<E as From<Raw>>::from(raw)", lambda m: type(m).from_raw(m.value)),
    # Rust derives an infallible TryFrom from every From; a real one returns the rejected value.
    "TryFrom": (
        "{ let _: Result<E, Raw> = E::try_from(raw); }",
        lambda m: type(m).try_from(m.value),
    ),
    "Into": ("<E as Into<Raw>>::into(a)", lambda m: m.to_raw()),
}


def test_what_rustc_refuses_python_refuses(workshop, tool):
    folder, subjects = workshop
    cases = [(subject, trait) for subject in subjects for trait in OPERATIONS]
    lines = [
        f"mod case{n} {{ type E = crate::{subject.path}; type Raw = {subject.raw};"
        f" fn f(a: E, b: E, c: E, raw: Raw) {{ let _ = {OPERATIONS[trait][0]}; }} }}"
        for n, (subject, trait) in enumerate(cases)
    ]
    source = folder / "refusals.rs"
    source.write_text("\n".join([*lines, "mod enums;"]))
    check = ("--crate-type=lib", "--emit=metadata", "--out-dir", folder, "--error-format=short")
    errors = tool("rustc", "--edition=2021", "-A", "warnings", *check, source, must_pass=False)
    for line, (subject, trait) in enumerate(cases, 1):
        refused = f"refusals.rs:{line}:" in errors.stderr
        assert refused == (trait not in subject.traits), (subject.path, trait)
        member, operation = next(iter(subject.members.values())), OPERATIONS[trait][1]
        if operation and refused:
            with pytest.raises((TypeError, AttributeError)):
                operation(member)
        elif operation:
            operation(member)

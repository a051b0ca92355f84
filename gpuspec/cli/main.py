"""Picks the subcommand, and turns errors into messages and exit statuses."""

from __future__ import annotations

import argparse
import gc
import io
import sys
from importlib import import_module

from gpuspec.cli.common import Exit, note
from gpuspec.errors import GpuspecError, SpecError, UsageError, did_you_mean

_COMMANDS = {
    "validate": "check spec files",
    "verify": "check the specs against the drivers on this machine",
    "list": "list the enums",
    "show": "show one enum, or its YAML",
    "lookup": "find what a number or a name means",
    "diff": "compare two API versions or two spec folders",
    "import": "make or update specs from C headers or cl.xml",
    "audit": "find wrong constants in source code",
    "export": "generate Rust, C, JSON or Python stubs",
    "report": "merge verify runs into one HTML page",
}


def main(argv: list[str] | None = None) -> int:
    # Commands build many objects that live to the end; frequent collections only rescan them.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return int(_dispatch(sys.argv[1:] if argv is None else argv))
    except SpecError as error:
        for problem in error.problems:
            note(str(problem))
    except GpuspecError as error:
        note(f"gpuspec: {error}")
    except OSError as error:
        note(f"gpuspec: {error.filename or 'error'}: {error.strerror or error}")
    except KeyboardInterrupt:
        note("gpuspec: interrupted")
        return 130
    return Exit.USAGE


def _dispatch(argv: list[str]) -> int:
    if not argv or argv[0].startswith("-"):
        return _top_level(argv)
    name = argv[0]
    if name not in _COMMANDS:
        mend = did_you_mean(name, _COMMANDS) or "; see `gpuspec --help`"
        raise UsageError(f"unknown command {name!r}{mend}")
    # Only the chosen command is imported: the others' libraries would outweigh a quick one.
    command = import_module(f"gpuspec.cli.{'import_' if name == 'import' else name}")
    parser = argparse.ArgumentParser(
        prog=f"gpuspec {name}", description=f"{_COMMANDS[name][0].upper()}{_COMMANDS[name][1:]}."
    )
    command.add_arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(argv[1:]))
    return status


def _top_level(argv: list[str]) -> int:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="gpuspec",
        description="CUDA and OpenCL enums from YAML specs, proven against live drivers.",
        epilog="Exit status: 0 fine, 1 a finding, 2 bad usage or input, 3 an incomplete check.",
    )
    parser.add_argument("--version", action="version", version=f"gpuspec {version('gpuspec')}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_known_args(argv[:1])
    if argv:
        parser.error(f"options such as {argv[0]} go after the command")
    parser.print_help(sys.stderr)
    return Exit.USAGE

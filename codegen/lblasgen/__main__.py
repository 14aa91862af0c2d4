"""The command line: `python3 -m lblasgen [--check] ROOT`."""

import argparse
import sys
from pathlib import Path

from .render import MAN, render
from .source import SpecError
from .spec import load


def main() -> int:
    parser = argparse.ArgumentParser(prog="lblasgen", description="Generate LeaseBLAS's sources.")
    parser.add_argument("root", type=Path, help="the top of the source tree")
    parser.add_argument("--spec", type=Path, help="default: ROOT/codegen/blas.yaml")
    parser.add_argument("--output", type=Path, help="write below this directory, not ROOT")
    parser.add_argument("--check", action="store_true", help="write nothing; fail on any drift")
    options = parser.parse_args()
    spec = options.spec or options.root / "codegen" / "blas.yaml"
    try:
        outputs = render(load(spec, options.root / "include"), options.root / "templates")
    except SpecError as error:
        print(f"{spec}:{error.line}: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(error, file=sys.stderr)
        return 1

    top = options.output or options.root
    stale = {f"{MAN}/{page.name}": None for page in (top / MAN).glob("*.3")}
    drifted = False
    for name, text in (stale | outputs).items():
        path = top / name
        if text is not None and path.exists() and path.read_bytes() == text.encode():
            continue
        if options.check:
            print(f"{path} does not match the spec: run `make regen`", file=sys.stderr)
            drifted = True
        elif text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
    return int(drifted)


if __name__ == "__main__":
    sys.exit(main())

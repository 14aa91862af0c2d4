"""What the generator makes of fused entries, and of statements in order."""

import tempfile
import unittest
from pathlib import Path

from lblasgen.source import SpecError
from lblasgen.spec import load

ROOT = Path(__file__).resolve().parents[2]

SOUND = """\
update:
  level: 1
  fused: yes
  doc: An update
  math: y = (alpha - x) * conj(y); result = z.T @ y
  args: n alpha x y z result
  x: in vector(n)
  y: inout vector(n, may_be=x)
  z: in vector(n, may_be=y)
  result: out cells()
"""

FAULTS = [
    ("level: 1", "level: 2", "level 1 that no provider has"),
    ("  doc:", "  cblas: d\n  doc:", "level 1 that no provider has"),
    ("  doc:", "  real_twin: dot\n  doc:", "no earlier routine"),
    ("conj(y)", "nrm2(y)", "does not go element by element"),
    ("conj(y)", "z", "z is read before"),
    ("z.T @ y", "x.T @ y", "read after it is written"),
    ("z.T @ y", "asum(y)", "a fused result is"),
    ("z.T @ y", "nrm2(y)", "cells(of=real)"),
    ("z.T @ y", "result", "'result' is not one of"),
    ("may_be=y", "may_be=x", "may_be belongs on an output"),
    ("may_be=y", "times=alpha", "takes no `times`"),
    ("may_be=x", "inc=any", "cannot be 0"),
    ("x: in vector(n)", "x: in general(n, n)", "one size, scalars, vectors"),
    ("y = (alpha - x) * conj(y); result = z.T @ y", "result = y.T @ y; y = x", "cannot fuse"),
]


def routine_of(text):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as spec:
        spec.write(text)
        spec.flush()
        return load(Path(spec.name), ROOT / "include")[0]


class Fused(unittest.TestCase):
    def test_steps_keep_the_brackets_and_the_order(self):
        fusion = routine_of(SOUND).fusion
        steps = ("at[1] = (scalar[0] - at[0]) * conj(at[1]);", "FOLLOW(2, 1);")
        self.assertEqual((fusion.steps, fusion.sum, fusion.left), (steps, "dotu", 2))

    def test_what_cannot_be_fused_is_named(self):
        for old, new, cause in FAULTS:
            with self.subTest(new=new):
                self.assertIn(old, SOUND)
                with self.assertRaises(SpecError) as caught:
                    routine_of(SOUND.replace(old, new, 1))
                self.assertIn(cause, str(caught.exception))

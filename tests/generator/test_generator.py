"""The generator as its users run it."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SPEC = (ROOT / "codegen" / "blas.yaml").read_text()

SOUND = """\
# A comment, so that lines count from here.
axpy:
  level: 1
  doc: Scaled vector sum
  math: y = alpha * x + y
  args: n alpha x y
  x: in vector(n, times=alpha)
  y: inout vector(n)
"""

# What to replace in SOUND, and the line and words of the complaint.
FAULTS = [
    ("  level: 1\n", "", 2, "'level' is missing"),
    ("level: 1", "level: 4", 3, "'4' is not one of"),
    ("level: 1", "level: [1]", 3, "expected text"),
    ("  doc:", "\tdoc:", 4, "cannot start any token"),
    ("  doc:", "  level: 1\n  doc:", 4, "'level' stands twice"),
    ("  doc:", "  typo: s d\n  doc:", 4, "typo: neither a field"),
    ("  doc:", "  types: s q\n  doc:", 4, "'q' is not one of"),
    ("  doc:", "  names: saxpy\n  doc:", 4, "a lower-case name for each"),
    ("  doc:", "  cblas: h\n  doc:", 4, "'h' is not one of"),
    ("  doc:", "  in_place: x\n  doc:", 4, "'x' is not one of"),
    ("  doc:", "  <<: *nothing\n  doc:", 4, "undefined alias"),
    ("alpha * x", "beta * x", 5, "'beta' is not one of"),
    ("alpha * x", "alpha / x", 5, "cannot evaluate"),
    ("alpha * x", "solve(x)", 5, "solve takes 2"),
    ("math: y =", "math: x =", 5, "'x' is not one of"),
    ("n alpha x y", "n alpha x y z", 2, "'z' is missing"),
    ("n alpha x y", "n alpha x y x", 6, "'x' stands twice"),
    ("inout vector(n)", "in vector(n)", 6, "needs an output"),
    ("in vector(n, t", "in vector(m, t", 7, "'m' is not one of"),
    ("in vector(n, t", "input vector(n, t", 7, "'input' is not one of"),
    ("in vector(n, t", "in vektor(n, t", 7, "'vektor' is not one of"),
    ("in vector(n, t", "in vector(n, n, t", 7, "takes 1 size"),
    ("in vector(n, t", "in symmetric(n, t", 7, "needs 'uplo'"),
    ("in vector(n, t", "in vector(n, band=n, t", 7, "'band' is not one of"),
    ("inout vector(n)", "inout vector(n", 8, "cannot read"),
    ("inout vector(n)\n", "inout vector(n)\n" + SOUND, 10, "'axpy' stands twice"),
    ("n alpha x y", "n alpha y x", 6, "output must be the last"),
    ("n alpha x y\n", "n alpha int x y\n  int: real\n", 6, "'int' is taken"),
    ("  doc:", "  types: d\n  names: sync\n  doc:", 2, "lease.h has lblas_sync"),
    ("  doc:", "  batches: grouped\n  doc:", 4, "grouped needs the arguments"),
    ("axpy:\n", "axpy: &a\n  <<: {<<: *a}\n", 3, "merged into itself"),
    ("axpy:\n", "fill:\n", 2, "memory.h has lblas_fill"),
    ("axpy:\n", "Axpy:\n", 2, "lower-case"),
    ("Scaled", "Scal\udce9d", 4, "not UTF-8"),
    (SOUND, "", 1, "empty"),
    (SOUND, "- axpy", 1, "must be a mapping"),
]


class Generator(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.spec = Path(scratch.name) / "spec.yaml"
        self.output = Path(scratch.name) / "output"

    def generate(self, text, *options):
        self.spec.write_bytes(text.encode(errors="surrogateescape"))
        command = [sys.executable, "-B", "-m", "lblasgen", ROOT, "--spec", self.spec, *options]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)

    def test_committed_output_is_current_however_the_spec_is_saved(self):
        for text in (SPEC, "\ufeff" + SPEC.replace("\n", "\r\n")):
            result = self.generate(text, "--check")
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_drift_is_named_and_left_alone(self):
        self.assertEqual(self.generate(SOUND, "--output", self.output).returncode, 0)
        edited = self.output / "generated" / "level1.c"
        edited.write_text("edited")
        result = self.generate(SOUND, "--output", self.output, "--check")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(result.stderr, f"{edited} does not match the spec: run `make regen`\n")
        self.assertEqual(edited.read_text(), "edited")

    def test_the_page_of_a_routine_that_is_gone_goes_too(self):
        self.assertEqual(self.generate(SOUND, "--output", self.output).returncode, 0)
        page = self.output / "generated" / "man" / "lblas_axpy.3"
        renamed = SOUND.replace("axpy:", "add:")
        self.assertIn(str(page), self.generate(renamed, "--output", self.output, "--check").stderr)
        self.assertEqual(self.generate(renamed, "--output", self.output).returncode, 0)
        self.assertEqual({p.name for p in page.parent.iterdir()}, {"leaseblas.3", "lblas_add.3"})

    def test_a_fault_gets_its_line_and_cause_and_writes_nothing(self):
        for old, new, line, cause in FAULTS:
            with self.subTest(new=new):
                self.assertIn(old, SOUND)
                result = self.generate(SOUND.replace(old, new, 1), "--output", self.output)
                self.assertEqual(result.returncode, 1)
                self.assertTrue(result.stderr.startswith(f"{self.spec}:{line}: "), result.stderr)
                self.assertIn(cause, result.stderr)
                self.assertFalse(self.output.exists())

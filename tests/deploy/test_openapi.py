"""The live server does what its own /openapi.json says, as far as Schemathesis can tell."""

import os
import subprocess
import sys
from pathlib import Path

HOOKS = Path(__file__).with_name("schemathesis_hooks.py")


def test_schemathesis_finds_no_fault(start_server, tmp_path):
    spec = f"http://{start_server().address}/openapi.json"
    command = [sys.executable, "-m", "schemathesis.cli", "run", spec]
    # A fixed seed, so that a failure is the fault of the change under test.
    command += ["--checks", "all", "--max-examples", "200", "--seed", "1"]
    variables = os.environ | {"SCHEMATHESIS_HOOKS": str(HOOKS)}
    # It leaves its caches in the folder where it runs.
    subprocess.run(command, env=variables, cwd=tmp_path, check=True)

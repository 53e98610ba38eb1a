"""The Kubernetes and Compose files fit their schemas and the binary. No cluster is involved."""

import subprocess
import sys
import tomllib
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

CONFIG = Path(__file__).parents[2] / "config"
KUBERNETES = (CONFIG / "kubernetes.yaml").read_text()
COMPOSE = (CONFIG / "compose.yaml").read_text()
DEFAULTS = tomllib.loads((CONFIG / "word-ladder.toml").read_text())
# The oldest and the newest that the validator knows.
KUBERNETES_VERSIONS = ["1.25", "1.37"]

POD = next(yaml.safe_load_all(KUBERNETES))["spec"]["template"]["spec"]
[CONTAINER] = POD["containers"]
POD_VARIABLES = {variable["name"]: variable["value"] for variable in CONTAINER["env"]}
SERVICE = yaml.safe_load(COMPOSE)["services"]["word-ladder"]


def validate_kubernetes(text: str, version: str) -> None:
    # Not the validator's command, which only warns of a kind that it doesn't know.
    for resource in yaml.safe_load_all(text):
        kubernetes_validate.validate(resource, version, strict=True)


def validate_compose(text: str) -> subprocess.CompletedProcess:
    command = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "compose-spec"]
    command += ["--default-filetype", "yaml", "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def settings_in(variables: dict[str, str]) -> dict[str, str]:
    return {name.removeprefix("WORD_LADDER_").lower(): text for name, text in variables.items()}


def seconds(duration: str) -> int:
    return int(duration.removesuffix("s"))


def drain_seconds(variables: dict[str, str]) -> tuple[int, int]:
    settings = DEFAULTS | settings_in(variables)
    return seconds(settings["drain_delay"]), seconds(settings["drain_timeout"])


@pytest.mark.parametrize("version", KUBERNETES_VERSIONS)
def test_kubernetes_fits_its_schema(version):
    validate_kubernetes(KUBERNETES, version)


@pytest.mark.parametrize("field", ["readOnlyRootFilesystem", "targetPort", "minReplicas"])
def test_a_misspelt_kubernetes_field_would_be_caught(field):
    with pytest.raises(kubernetes_validate.ValidationError, match="misspelt"):
        validate_kubernetes(KUBERNETES.replace(field, "misspelt"), KUBERNETES_VERSIONS[-1])


def test_compose_fits_its_schema():
    outcome = validate_compose(COMPOSE)
    assert outcome.returncode == 0, outcome.stdout + outcome.stderr


def test_a_misspelt_compose_field_would_be_caught():
    outcome = validate_compose(COMPOSE.replace("read_only", "misspelt"))
    assert outcome.returncode == 1
    assert "misspelt" in outcome.stdout


@pytest.mark.parametrize(
    "variables", [POD_VARIABLES, SERVICE["environment"]], ids=["kubernetes", "compose"]
)
def test_the_variables_are_valid_settings(start_server, variables):
    settings = settings_in(variables)
    # The server ignores a variable that it doesn't know.
    assert set(settings) <= {*DEFAULTS, *(f"limits_{name}" for name in DEFAULTS["limits"])}
    assert start_server(**settings).get("/readyz").status == 200


def test_the_probes_ask_for_real_routes(start_server):
    server = start_server()
    for probe in ["startupProbe", "readinessProbe", "livenessProbe"]:
        assert server.get(CONTAINER[probe]["httpGet"]["path"]).status == 200, probe


def test_a_pod_serves_until_it_is_seen_to_be_unready():
    delay, _ = drain_seconds(POD_VARIABLES)
    probe = CONTAINER["readinessProbe"]
    assert delay > probe["periodSeconds"] * probe["failureThreshold"]


def test_the_drain_ends_within_the_grace_period():
    assert sum(drain_seconds(POD_VARIABLES)) < POD["terminationGracePeriodSeconds"]
    assert sum(drain_seconds(SERVICE["environment"])) < seconds(SERVICE["stop_grace_period"])

"""Prometheus's own linter accepts /metrics."""

import subprocess

from harness.samples import SAMPLES


def test_promtool_accepts_the_metrics(start_server):
    server = start_server()
    # Labelled series appear only once they have counted something.
    for request in SAMPLES:
        server.ask(request)
    server.get("/no-such-route")

    metrics = server.get("/metrics").body
    # promtool is content with an empty page.
    assert b"word_ladder_request_duration_seconds_bucket{" in metrics
    assert b"word_ladder_refusals_total{" in metrics
    subprocess.run(["promtool", "check", "metrics"], input=metrics, check=True)

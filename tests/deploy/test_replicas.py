"""Replicas are interchangeable, and can be restarted in turn behind a proxy."""

from harness.client import Request
from harness.load import Load
from harness.proxy import Proxy
from harness.samples import SAMPLES


def lost_in_rolling_restart(start_server, drain_delay: str, rounds: int) -> list[str]:
    replicas = [start_server(drain_delay=drain_delay) for _ in range(2)]
    with Proxy(replicas) as proxy, Load(proxy.address, reference=replicas[0]) as load:
        load.wait_for_traffic()
        for slot in [0, 1] * rounds:
            assert replicas[slot].terminate() == 0
            proxy.wait_for(slot, "DOWN")
            replicas[slot] = start_server(drain_delay=drain_delay)
            proxy.point(slot, replicas[slot])
            proxy.wait_for(slot, "UP")
            load.wait_for_traffic()
    return load.lost


def test_a_rolling_restart_loses_no_request(start_server):
    assert lost_in_rolling_restart(start_server, drain_delay="2s", rounds=3) == []


def test_without_a_drain_delay_it_loses_some(start_server):
    """Shows that neither the proxy nor the clients hide a loss."""
    assert lost_in_rolling_restart(start_server, drain_delay="0s", rounds=1) != []


def test_replicas_give_identical_bytes(start_server):
    small, large = (start_server(limits_running_searches=searches) for searches in [1, 4])
    others = ["/dictionaries", "/openapi.json", "/", "/docs", "/ladder?begin=no-end"]
    for request in SAMPLES + [Request(path) for path in others]:
        first, second = small.ask(request), large.ask(request)
        assert (first.status, first.body) == (second.status, second.body), request.path

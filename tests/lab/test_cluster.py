import json
import socket
import sys
from types import SimpleNamespace

import pytest

from skirmish.kernel import Refusal
from skirmish.lab import pools
from skirmish.lab.running import run
from skirmish.lab.simulation import Simulation
from skirmish.play import BattleRequest
from tests.lab.duel import write_bot, write_mod


@pytest.fixture
def simulate(skirmish):
    return lambda line, *more, **how: skirmish(f"simulate {line}", *more, **how)


def local_cluster(workers):
    return pytest.importorskip("distributed").LocalCluster(
        host="127.0.0.1",
        n_workers=workers,
        threads_per_worker=2,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


@pytest.mark.slow
def test_a_cluster_is_sent_the_mods_and_bots_and_gives_the_same_json(
    simulate, tmp_path, monkeypatch
):
    with local_cluster(2) as cluster:
        monkeypatch.chdir(tmp_path)  # The workers are elsewhere, and cannot find these files.
        write_mod(tmp_path / "duel")
        write_bot(tmp_path / "bot.py")
        for game in ("duel -n 12 --player south=bot.py#Chatty", "feud -n 2"):
            line = f"{game} --mod ./duel --seed 2 --json"
            there = json.loads(simulate(line, "--scheduler", cluster.scheduler_address).stdout)
            here = json.loads(simulate(line, "--jobs", 1).stdout)
            assert there["finished"]
            assert there | {"seconds": 0} == here | {"seconds": 0}


@pytest.mark.slow
@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_does_not_answer(simulate, monkeypatch, listening):
    pytest.importorskip("distributed")
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.5)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listening:
            silent.listen()
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        result = simulate("pitched-battle --scheduler", address, status=1)
    assert f"no dask scheduler answers at '{address}'" in result.stderr


@pytest.mark.slow
def test_a_scheduler_with_no_workers(simulate, monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 2)
    with local_cluster(0) as cluster:
        result = simulate("pitched-battle --scheduler", cluster.scheduler_address, status=1)
    assert "has no workers" in result.stderr


@pytest.mark.slow
def test_a_run_stops_when_its_last_worker_is_gone(monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 2)
    plan = Simulation.of_battle(BattleRequest("count-out"), {}, 1)
    with local_cluster(1) as cluster:

        def lose_the_worker(done, _):
            if done == 1:
                cluster.scale(0)

        with pytest.raises(Refusal, match=r"has no workers|dropped the work"):
            run(plan.content, plan.trials(5000), None, cluster.scheduler_address, lose_the_worker)


def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform="win32"))
    with pools.processes("{}", 62) as pool:
        assert pool.workers == 61


def test_without_the_extra(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = simulate("pitched-battle --scheduler unused", status=1)
    assert "skirmish-campaigns[cluster]" in result.stderr

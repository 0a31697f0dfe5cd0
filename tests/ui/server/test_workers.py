import json
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import pytest

from knowledge.errors import NotFoundError
from ui.server.workers import Workers


def test_a_worker_shares_the_turns_and_its_death_loses_none(clinic, pack, home, monkeypatch):
    (home / "cache").symlink_to(pack.cache)
    visit, own_turns, send = clinic.visits.open().id, [], clinic.visits.send
    monkeypatch.setattr(
        clinic.visits, "send", lambda *request: own_turns.append(request) or send(*request)
    )
    others = set(multiprocessing.active_children())
    workers = Workers(clinic)
    workers.start(1)[0].join()
    (worker,) = set(multiprocessing.active_children()) - others

    def numbers(signs):
        with ThreadPoolExecutor() as pool:
            turns = pool.map(lambda sign: workers.send(visit, sign, "local", None), signs)
            return sorted(json.loads(turn)["number"] for turn in turns)

    try:
        assert numbers(["头痛", "耳鸣", "口苦", "盗汗"]) == [1, 2, 3, 4]
        assert len(own_turns) < 4
        # With the server's seat taken, it is the worker that refuses.
        with workers._seat() as taken:
            assert taken is None
            with pytest.raises(NotFoundError):
                workers.send("none", "头痛", "local", None)
    finally:
        worker.kill()
        worker.join()
    assert numbers(["心悸", "咳嗽", "便溏"]) == [5, 6, 7]

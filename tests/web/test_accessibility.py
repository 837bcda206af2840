"""axe-core finds no serious or critical fault on any screen. A new screen joins a tour."""

import pytest

from tests.web.accessibility import serious_faults
from tests.web.tours import TOURS, league, sharing

pytestmark = pytest.mark.slow


def faults_on(tour, page, server):
    return [f"{screen}: {fault}" for screen in tour(page, server) for fault in serious_faults(page)]


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_has_a_serious_fault(page, server, tour):
    assert faults_on(TOURS[tour], page, server) == []


def test_nor_has_a_shared_game(page, shared_server):
    assert faults_on(sharing, page, shared_server) == []


def test_nor_has_a_league(page, shared_server):
    assert faults_on(league, page, shared_server) == []


def test_a_fault_would_be_found(page):
    page.goto("/")
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [it.split()[0] for it in serious_faults(page)] == ["button-name"]

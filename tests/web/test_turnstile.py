import asyncio

from skirmish.web.sharing import turnstile


def passed(monkeypatch, longest_turn):
    """What happens when a second caller arrives while the first is at work."""
    monkeypatch.setattr(turnstile, "_LONGEST_TURN", longest_turn)
    seen = []

    async def work(gate, name, seconds):
        async with gate.turn():
            await asyncio.sleep(seconds)
            seen.append(name)

    async def both():
        gate = turnstile.Turnstile()
        await asyncio.gather(work(gate, "slow", 0.3), work(gate, "quick", 0))

    asyncio.run(both())
    return seen


def test_work_goes_in_turn(monkeypatch):
    assert passed(monkeypatch, 60) == ["slow", "quick"]


def test_work_that_outlasts_its_turn_is_overtaken(monkeypatch):
    assert passed(monkeypatch, 0) == ["quick", "slow"]

"""Every part of the vocabulary has words. A new part fails here until it has them."""

from typing import get_args

import pytest

from skirmish.effects import Condition, Effects, TriggerEvent, describe
from skirmish.effects.vocabulary import VERBS, Quantity
from skirmish.packs import validate
from tests.effects.samples import ACTIONS, BURN, ONLY_ON, PACK, TESTS
from tests.games.dragon_lairs.rules.battles import modded


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    content = modded(tmp_path_factory.mktemp("words") / "mod", PACK)
    return lambda **effects: " ".join(describe(validate(Effects, effects, "item"), content))


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb(told, verb):
    action, words = ACTIONS[verb]
    if verb in ONLY_ON:
        assert words in told(triggers=[{"event": ONLY_ON[verb], "do": [action]}])
    else:
        assert words in told(abilities={"it": {"target": "enemy", "do": [action]}})


def test_every_event_has_words_of_its_own(told):
    events = [it for it in get_args(TriggerEvent) if it != "pick-up"]  # That is an item's alone.
    texts = {told(triggers=[{"event": it, "do": [{"coins": 2}]}]) for it in events}
    assert len(texts) == len(events)


def test_every_test_of_a_condition_changes_the_words(told):
    names = [it.alias or name for name, it in Condition.model_fields.items()]
    whens = [{}, *({name: TESTS[name]} for name in names if name != "any_tags")]
    texts = {told(triggers=[{"event": "hit", "when": it, "do": [BURN]}]) for it in whens}
    assert len(texts) == len(whens)


@pytest.mark.parametrize("quantity", get_args(Quantity))
def test_every_measure(told, quantity):
    do = [{"heal": {"of": quantity, "times": 0.5, "at_most": 4}, "who": "self"}]
    assert "regains health equal to half " in told(triggers=[{"event": "hit", "do": do}])


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ({"weapons": ["pike"]}, "fights with Pike (melee d8, reach 2 steps)"),
        ({"weapons": ["arbalest"]}, "up to 10 steps at +2 to attack, up to 30 steps, 1 turn to"),
        ({"modifiers": [{"takes": {"fire": 0}}]}, "takes no fire damage"),
        ({"modifiers": [{"sight": 8}]}, "sees no farther than 8 steps"),
        (
            {"modifiers": [{"rolls": ["damage"], "add": 1, "per": {"counter": "rage"}}]},
            "gets +1 for each point of Rage to damage",
        ),
        ({"triggers": [{"event": "hit", "uses": 1, "do": [BURN]}]}, "Once a battle, when"),
        (
            {"abilities": {"it": {"who": "enemies", "coins": 5, "do": [{"join": True}]}}},
            "Costs 5 coins and an action. Only enemies can use it.",
        ),
        (
            {"abilities": {"it": {"target": "point", "do": [BURN | {"within": 8, "cone": 60}]}}},
            "in a 60° cone 8 steps long towards a chosen point",
        ),
    ],
)
def test_the_other_parts(told, effects, words):
    assert words in told(**effects)


def test_a_possessive_is_not_taken_for_the_last_subject(told):
    do = [{"take": "victory-banner"}, {"coins": 5}]
    assert "for good, and the user's side gains" in told(abilities={"it": {"do": do}})


def test_terrain_tells_of_entering_itself(tmp_path):
    text = "terrain: {lava: {name: Lava, triggers: [{event: entered, do: [{damage: d6}]}]}}"
    content = modded(tmp_path / "mod", text)
    (words,) = describe(content.get("terrain", "lava", Effects), content, "a figure in it")
    assert words == "When a figure enters it, it takes d6 damage."

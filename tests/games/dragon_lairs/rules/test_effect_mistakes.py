"""What a modder is told when an effect cannot work."""

import pytest

from skirmish.packs import ContentError
from tests.games.dragon_lairs.rules.battles import modded

SIDES = "sides: {west: {faction: humans, zone: [[2, 10], [16, 50]]}}"


def told(folder, text):
    with pytest.raises(ContentError) as caught:
        modded(folder, text)
    return [each.message for each in caught.value.problems]


def item(effects):
    return f"items:\n  thing: {{bearer: {{}}, {effects}}}\n"


def on(event, action):
    return item(f"triggers: [{{event: {event}, do: [{action}]}}]")


def script(action, event="round-start"):
    return f"scenarios:\n  tale: {{{SIDES}, script: [{{event: {event}, do: [{action}]}}]}}\n"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (item("income: 20"), "unknown key 'income'; choose from name, text, modifiers"),
        (item("modifers: []"), "did you mean 'modifiers'?"),
        (on("hit", "{damage: 2, explode: 3}"), "more, which docs/mod-reference.md lists"),
        (on("hit", "{heal: lots}"), "'lots' is not dice"),
        (on("hit", "{heal: {of: damge}}"), "did you mean 'damage'?"),
        (on("hit", "{heal: {counter: souls}}"), "unknown counter 'souls'"),
        (on("hit", "{damage: 2, kind: fier}"), "did you mean 'fire'?"),
        (on("kill", "{heal: {of: damage}, who: self}"), "know an amount `of: damage`"),
        (on("hit", "{absorb: 1}"), "`before-damage`"),
        (on("camp", "{damage: 2}"), "`damage` needs a table"),
        (on("hit", "{damage: 2, cone: 60}"), "give `within` for its length"),
        (on("hit", "{state: dancing}"), "no monster has the state 'dancing'"),
        (on("hit", "{damage: 2, when: {not: {tags: [elfs]}}}"), "nothing has the tag 'elfs'"),
        (on("hit", "{damage: 2, when: {any: [{chance: 5}]}}"), "`chance` does nothing here"),
        (
            on("hit", "{contest: {fails: [{who: everyone, contest: {fails: [{heal: 1}]}}]}}"),
            "is for one figure",
        ),
        (on("turn-start", "{strike: melee}"), "cannot `strike` itself"),
        ("weapons:\n  sling: {reload: 1}\n", "it goes with `use: bow` or `magic`"),
        ("counters:\n  souls: {kept_by: item}\n", "`kept_by: item` and `item` go together"),
        (script("{win: true}"), "`win` needs a `side`"),
        (script("{win: true, side: wset}"), "did you mean 'west'?"),
        (script("{summon: knight, side: wild}"), "`summon` needs `at`"),
        (script("{summon: knight, side: wild, at: [900, 2]}"), "`at` is off the table"),
        (script("{damage: 2}"), "needs `who: everyone`"),
        (script("{coins: 2}", "camp"), "`camp` belongs to a campaign's battle"),
    ],
)
def test_one_mistake_is_told_once(tmp_path, text, says):
    (message,) = told(tmp_path / "mod", text)
    assert says in message


def test_an_unreadable_file_holds_back_only_what_could_be_its_echo(tmp_path):
    folder = tmp_path / "mod"
    folder.mkdir()
    (folder / "broken.yaml").write_text("units: [", encoding="utf-8")
    text = script("{win: true}") + on("hit", "{damage: 2, when: {tags: [from-the-broken-file]}}")
    messages = told(folder, text)
    assert len(messages) == 2
    assert any("`win` needs a `side`" in each for each in messages)

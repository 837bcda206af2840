"""A finished battle's story."""

from skirmish.games.dragon_lairs.play.story import story_of
from skirmish.games.dragon_lairs.views.story.shapes import SideStory
from skirmish.play import Session
from skirmish.terminal.screen import Screen, table, text


def show_story(screen: Screen, game: Session, battle: int) -> None:
    story = story_of(game, None, battle)
    if story is None:
        return
    screen.heading("The story of the battle")
    if point := story["turning_point"]:
        screen.say(text(f"Turning point, round {point['round']}. ", "bold") + text(point["words"]))
    if story["long_shot"]:
        screen.say(story["long_shot"])
    for side in story["sides"]:
        screen.say(text(f"\n{side['name']}", "bold") + text(f": {_strength(side)}"))
        if side["champion"]:
            screen.say(side["champion"]["words"])
        if luck := side["luck"]:
            screen.say(f"{luck['verdict']}. {luck['words']}")
        if side["id"] in game.people:
            rows = [
                [it["name"], *map(str, (it["dealt"], it["felled"], it["taken"])), outcome]
                for it in side["figures"]
                for outcome in [", ".join(it["outcome"])]
            ]
            screen.show(table(["Figure", "Dealt", "Felled", "Took", "Outcome"], rows))


def _strength(side: SideStory) -> str:
    return f"ended at {side['strength'][-1]:.0%} of its strength."

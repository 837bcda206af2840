"""Dragon Lairs: fantasy skirmish on an open table, with a shop, dragons and campaigns."""

from skirmish.registry import GameParts

GAME = GameParts(
    id="dragon-lairs",
    package=__name__,
    ruleset="ruleset:RULESET",
    players="ai",
    terminal="terminal:FACE",
    campaigns="play.campaign_type:WholeCampaign",
    leagues="play.league_type:WholeLeague",
    served_league="routes.leagues.served:ServedClub",
    campaign_cases="campaign.cases:rules_for",
    camp_players="ai.campaign",
    commands="commands:add_commands",
    routes="routes:router",
    cautions="play.cautions:cautions",
    story="play.story:story_of",
    diagram="terminal.state_diagram:diagram",
)

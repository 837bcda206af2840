id: wyvern
name: The Wyvern
version: 1.0.0
ruleset: dragon-lairs
text: A lair monster that patrols, breathes fire and flees when hurt, with a scenario to meet it in.

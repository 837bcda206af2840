id: campaigns
name: Dragon Lairs Campaigns
version: 2.0.0
ruleset: dragon-lairs
requires: [dragon-lairs]
text: Wars in the Vale of Embers, for one to four warbands.
dispensable: [marches/*.yaml, leagues.yaml]

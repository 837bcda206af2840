id: dragon-lairs
name: Dragon Lairs
version: 2.0.0
ruleset: dragon-lairs
text: Four peoples, two dragons and the gear that they fight over.
dispensable:
  [bestiary/*.yaml, kit/*.yaml, skills/*.yaml, ranks/*.yaml, artifacts.yaml, injuries.yaml, customs.yaml,
   scenarios/second-battle.yaml]

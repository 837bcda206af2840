# yaml-language-server: $schema=schemas/content.json
# A new card is shuffled into the omen deck. See the others with `skirmish list cards`.
cards:
  sea-fog:
    name: Sea Fog
    text: Somebody is out there, coughing.
    face: Fog
    copies: 2
    who: both   # Or drawer.
    turns: 2
    shooting: -1

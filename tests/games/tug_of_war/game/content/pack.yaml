id: tug-of-war
name: Tug of War
version: "1"
ruleset: tug-of-war

scenarios:
  village-green:
    text: Mud, and a rope.
    sides: {mill: {name: The Mill}, forge: {name: The Forge}}

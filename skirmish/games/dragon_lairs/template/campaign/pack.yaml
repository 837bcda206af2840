# yaml-language-server: $schema=schemas/manifest.json
# This file makes the folder a pack. Every other .yaml file here is read too, whatever its name.
id: "{id}"
name: "{name}"
version: "1.0"
ruleset: dragon-lairs
text: A small valley, and a quarrel over its mill.
# requires: [another-pack]   # Packs that this one builds on.

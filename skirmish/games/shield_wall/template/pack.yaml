# yaml-language-server: $schema=schemas/manifest.json
# This file makes the folder a pack. Every other .yaml file here is read too, whatever its name.
id: "{id}"
name: "{name}"
version: "1.0"
ruleset: shield-wall
text: The Islesmen, and the weather that they bring.
# requires: [another-pack]   # Packs that this one builds on.

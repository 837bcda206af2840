id: short-road
name: The Short Road
version: 1.0.0
ruleset: dragon-lairs

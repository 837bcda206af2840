id: outworks
name: Outworks
version: 1.0.0
ruleset: northern-war

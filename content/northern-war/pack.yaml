id: northern-war
name: Northern War
version: 1.0.0
ruleset: northern-war
text: The armies of Russia, Sweden, Denmark and Poland, their tables, and three battles.

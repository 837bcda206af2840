id: cookbook
name: Cookbook
version: 1.0.0
ruleset: dragon-lairs
text: Things that modders ask for, one to a file, each with a rule case.

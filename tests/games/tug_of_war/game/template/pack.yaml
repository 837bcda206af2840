id: {id}
name: {name}
version: "1"
ruleset: tug-of-war

scenarios:
  long-rope: {extends: village-green, mark: 12}

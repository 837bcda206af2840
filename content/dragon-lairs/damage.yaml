damage_kinds:
  fire: {}
  cold: {}
  lightning: {}
  poison: {}

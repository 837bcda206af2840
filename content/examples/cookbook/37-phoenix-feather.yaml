# A feather that is burnt to raise its bearer
# `take` uses an item up for good.
items:
  phoenix-feather:
    price: 75
    bearer: {}
    on_fall: kept
    triggers:
      - event: fall
        do: [{revive: 0.5, who: self}, {take: phoenix-feather, who: self}]

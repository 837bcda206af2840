# Skills that a figure of any role may learn.
skills:
  hard-to-kill:
    name: Hard to Kill
    text: Several people have looked into it.
    profile: {health: 3}
  quick-on-the-feet:
    name: Quick on the Feet
    text: Has made a study of being somewhere else.
    profile: {evasion: 2}
  second-wind:
    name: Second Wind
    text: Keeps a little back, like a good cook.
    triggers: [{event: wounded, when: {health_at_most: 0.5}, uses: 1, do: [{heal: d6, who: self}]}]
  parting-gift:
    name: Parting Gift
    text: Never leaves without saying something.
    triggers: [{event: fall, when: {range_at_most: 1}, do: [{damage: 2d6}]}]
  light-fingers:
    name: Light Fingers
    text: Has the purse before its owner has the ground.
    triggers: [{event: kill, uses: 3, do: [{coins: 5}]}]

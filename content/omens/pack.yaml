id: omens
name: The Omen Deck
version: 1.0.0
ruleset: any
text: The deck of W6, which Shield Wall and Dragon Lairs share.

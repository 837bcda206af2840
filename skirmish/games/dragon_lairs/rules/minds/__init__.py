"""A monster's mind (L10, V1, V2): what it senses, whom it wants, and how it goes about it."""

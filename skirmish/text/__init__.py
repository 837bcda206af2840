"""Words made from facts: lists, counts, and the sentences of the log."""

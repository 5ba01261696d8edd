"""The independent witness: it deals cards, draws numbers and looks for patterns, and knows no exact answer."""

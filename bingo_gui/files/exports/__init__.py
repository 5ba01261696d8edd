"""Tables and reports to hand on."""

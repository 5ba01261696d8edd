"""Lists that people type, paste or save: class lists, results and words."""

"""Going through a lesson or a night, and writing one."""

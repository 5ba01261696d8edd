"""The window itself: how it starts, its menus, and where its parts go."""

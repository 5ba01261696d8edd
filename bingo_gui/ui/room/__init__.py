"""Running a room from the laptop: lessons, nights, class data and claims."""

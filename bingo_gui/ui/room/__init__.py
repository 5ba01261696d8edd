"""Running a room from the laptop: lessons, evenings, class data and claims."""

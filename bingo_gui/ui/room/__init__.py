"""Running a class: lessons, class data and claims."""

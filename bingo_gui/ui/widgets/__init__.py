"""Small controls that the whole window shares."""

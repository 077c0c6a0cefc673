"""Files, folders, zips and notebooks into the source of each answer. Nothing here parses Python."""

"""Names and ids, and the one matcher that rosters, downloads, times and exports all go through."""

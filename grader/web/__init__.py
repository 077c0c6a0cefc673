"""The submission site. It keeps no marks of its own: they are the gradebook's."""

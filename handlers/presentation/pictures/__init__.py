"""The data of each drawing, for the templates in `pictures`."""

"""One module or package a feature. Each registers its commands and buttons when imported."""

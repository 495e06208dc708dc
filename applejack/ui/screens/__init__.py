"""One module or folder for each screen, with its state, its handlers and its view."""

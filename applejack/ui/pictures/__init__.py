"""Pictures that leave the page: drawn by the kit, and then made to stand alone."""

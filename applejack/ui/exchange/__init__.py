"""Games on their way in and out: files, links and the clipboard."""

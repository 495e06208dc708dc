"""Everything that the page stores or shares: saves, results, settings, backups and links."""

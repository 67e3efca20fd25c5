# Releases that the catalog lacks, from swell catalog refresh.

"""The scripts' translations, and the tools that keep the catalogs."""

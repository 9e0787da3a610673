"""The site's languages, as the catalogues give them."""

from kvadrater.text.build.catalogues import languages

LANGUAGES = languages()
OTHERS = LANGUAGES[1:]
PREFIXES = ["", *(f"{language}/" for language in OTHERS)]  # of a page's address

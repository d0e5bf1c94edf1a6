"""Keep long data URLs away from WeasyPrint's HTML and CSS parsers, which read them slowly."""

import re
from hashlib import blake2b

# The lookahead selects URLs inside a tag. In text, `>` is escaped, so a `<` comes first.
_IMAGE_URL_PATTERN = re.compile(r"data:image/[\w+]++;base64,[A-Za-z0-9+/=]{500,}+(?=[^<>]*+>)")


def shorten_data_urls(html: str, urls_by_alias: dict[str, str]) -> str:
    """Replace each long image URL in `html` with an alias, which is added to `urls_by_alias`."""

    def create_alias(match: re.Match[str]) -> str:
        alias = f"data:,{blake2b(match[0].encode(), digest_size=16).hexdigest()}"
        urls_by_alias[alias] = match[0]
        return alias

    return _IMAGE_URL_PATTERN.sub(create_alias, html)

"""The licences of other people's software that the site carries."""

from collections.abc import Iterable


def notices(packages: Iterable[str]) -> str:
    return "\n".join(sorted(packages))

"""Reading compiled modules, as both the packer and the warm-up do."""

from collections.abc import Iterator
from types import CodeType


def names_used(code: CodeType) -> set[str]:
    return {name for part in parts(code) for name in part.co_names}


def parts(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from parts(constant)

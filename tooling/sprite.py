"""All the art as one inline sprite: `name.svg` becomes `<symbol id="art-name">`."""

import re
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from .project import BuildError

# What describes a file as a document of its own has no meaning on a symbol.
DOCUMENT_ATTRIBUTES = {"width", "height", "x", "y", "version", "role", "aria-label"}


def sprite(art: Path) -> str:
    # Zero-sized rather than hidden: gradients inside `display: none` do not paint.
    sheet = ElementTree.Element(
        "svg", {"id": "sprite", "width": "0", "height": "0", "aria-hidden": "true"}
    )
    owners: dict[str, Path] = {}
    for file in sorted(art.rglob("*.svg")):
        symbol = _symbol(file)
        for name in (element.attrib["id"] for element in symbol.iter() if "id" in element.attrib):
            if name in owners:
                raise BuildError(f'The id "{name}" is in both {owners[name]} and {file}.')
            owners[name] = file
        if symbol.attrib.pop("data-flatten", None) is not None:
            _flatten(symbol, file)
        # Each <use> copies all of a symbol, and paint works just as well from outside.
        for paint in [part for part in symbol if part.tag.endswith(("Gradient", "pattern"))]:
            symbol.remove(paint)
            sheet.append(paint)
        sheet.append(symbol)
    return ElementTree.tostring(sheet, encoding="unicode")


def _symbol(file: Path) -> ElementTree.Element:
    try:
        root = ElementTree.parse(file).getroot()
    except ElementTree.ParseError as error:
        raise BuildError(f"{file} is not well-formed: {error}.") from error
    if "viewBox" not in root.attrib:
        raise BuildError(f"{file} has no viewBox.")
    # HTML puts inline SVG in its namespace by itself, and understands no prefixes.
    for element in root.iter():
        element.tag = _local(element.tag)
        element.attrib = {_local(name): value for name, value in element.attrib.items()}
    root.tag = "symbol"
    root.attrib = {k: v for k, v in root.attrib.items() if k not in DOCUMENT_ATTRIBUTES}
    root.set("id", f"art-{file.stem}")
    return root


def _flatten(symbol: ElementTree.Element, file: Path) -> None:
    """A large drawing as one image, so that a screen need not style each of its parts."""
    source = file.read_text("utf-8")
    if re.search(r'currentColor|var\(|class=|"#art-', source):
        raise BuildError(f"{file} depends on the page, so it cannot have data-flatten.")
    box = zip(("x", "y", "width", "height"), symbol.attrib["viewBox"].split(), strict=True)
    url = f"data:image/svg+xml,{quote(source, safe=' /=:,()')}"
    symbol[:] = [ElementTree.Element("image", dict(box), href=url)]


def _local(name: str) -> str:
    return name.rpartition("}")[2]

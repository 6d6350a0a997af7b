"""All the art as one sprite: `name.svg` becomes `<symbol id="art-name">`."""

import re
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from .project import BuildError

# What describes a file as a document of its own has no meaning on a symbol.
DOCUMENT_ATTRIBUTES = {"width", "height", "x", "y", "version", "role", "aria-label"}
# These are found by id wherever they stand, but do nothing inside `display: none`.
PAINTS = {"linearGradient", "radialGradient", "pattern", "mask", "clipPath"}


def sprite(art: Path) -> str:
    sheet = ElementTree.Element(
        "svg", {"id": "sprite", "width": "0", "height": "0", "aria-hidden": "true"}
    )
    # Hidden, or the browser would style every part of every drawing before it painted anything.
    symbols = ElementTree.SubElement(sheet, "svg", display="none")
    owners: dict[str, Path] = {}
    for file in sorted(art.rglob("*.svg")):
        symbol = _symbol(file)
        for name in (element.attrib["id"] for element in symbol.iter() if "id" in element.attrib):
            if name in owners:
                raise BuildError(f'The id "{name}" is in both {owners[name]} and {file}.')
            owners[name] = file
        if symbol.attrib.pop("data-flatten", None) is not None:
            _flatten(symbol, file)
        if len(paints := _take_paints(symbol)):
            sheet.append(paints)
        symbols.append(symbol)
    return ElementTree.tostring(sheet, encoding="unicode")


def _take_paints(symbol: ElementTree.Element) -> ElementTree.Element:
    """Move them to a group that hands down the same attributes as the symbol did."""
    handed_down = {k: v for k, v in symbol.attrib.items() if k not in ("id", "viewBox")}
    paints = ElementTree.Element("g", handed_down)
    for parent in list(symbol.iter()):
        paints.extend([part for part in parent if part.tag in PAINTS])
        parent[:] = [part for part in parent if part.tag not in PAINTS]
    return paints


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
    if re.search(r'currentColor|var\(|class=|"#art-', file.read_text("utf-8")):
        raise BuildError(f"{file} depends on the page, so it cannot have data-flatten.")
    box = zip(("x", "y", "width", "height"), symbol.attrib["viewBox"].split(), strict=True)
    # glue/art.js makes it the href, once the app has started or needs it.
    symbol[:] = [ElementTree.Element("image", {**dict(box), "data-href": data_url(file)})]


def data_url(drawing: Path) -> str:
    return f"data:image/svg+xml,{quote(drawing.read_text('utf-8'), safe=' /=:,()')}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]

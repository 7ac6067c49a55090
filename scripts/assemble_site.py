"""Puts the page together from src/web/site and the built module. scripts/web calls it.

    target/tools/python/bin/python scripts/assemble_site.py MODULE_FOLDER SITE_FOLDER

The name of each script and of the module holds a hash of the whole site. No cache and no
half-finished upload can therefore mix the files of two editions.
"""

import base64
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

import deflate
from fluent.syntax import ast, parse

SOURCE = Path(__file__).resolve().parent.parent / "src/web/site"
WORDS = SOURCE.parent.parent / "words"
PAGE = "index.html"
# A browser looks for a new service worker under the name of the old one.
WORKER = "offline.js"
IMPORT = re.compile(rb"""(\bfrom ["']\./[\w-]+)(\.js["'])""")


def policy_hash(text: str) -> str:
    """Returns what a content security policy needs to allow this inline script or style."""
    digest = hashlib.sha256(text.encode()).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


def plain(element: ast.TextElement | ast.Placeable) -> str:
    """Returns a part of a message as boot.js takes it, with `{name}` for a value."""
    if isinstance(element, ast.TextElement):
        return element.value
    if isinstance(element.expression, ast.VariableReference):
        return f"{{{element.expression.id.name}}}"
    raise ValueError("a message in page.ftl can hold only text and values")


def words() -> str:
    """Returns the page's own messages in each language, as JSON that is safe inside a script."""
    languages = {
        file.parent.name: {
            entry.id.name: "".join(map(plain, entry.value.elements))
            for entry in parse(file.read_text(encoding="utf-8-sig")).body
            if isinstance(entry, ast.Message) and entry.value
        }
        for file in sorted(WORDS.glob("*/page.ftl"))
    }
    return json.dumps(languages).replace("<", "\\u003c")


def page(template: str, edition: str, script: str, style: str) -> str:
    # A browser reads inline text with plain line ends, whatever the checkout has.
    script, style = (text.replace("\r\n", "\n") for text in (script, style))
    values = {
        "edition": edition,
        "script": script,
        "script-hash": policy_hash(script),
        "style": style,
        "style-hash": policy_hash(style),
    }
    return re.sub(r"\{\{([\w-]+)\}\}", lambda found: values[found[1]], template)


def assemble(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the files of the site, by name."""
    sources["boot.js"] = f"const WORDS = {words()};\n".encode() + sources["boot.js"]
    everything = b"".join(name.encode() + sources[name] for name in sorted(sources))
    edition = hashlib.sha256(everything).hexdigest()[:10]
    template, boot, style, worker = (
        sources.pop(name).decode() for name in (PAGE, "boot.js", "style.css", WORKER)
    )
    module = f"arcade.{edition}.bin"
    # At its highest level, libdeflate makes the module 5% smaller than zlib does.
    site = {module: bytes(deflate.gzip_compress(sources.pop("arcade_bg.wasm"), 12))}
    for name, content in sources.items():
        if name.endswith(".js"):
            renamed = IMPORT.sub(rb"\1." + edition.encode() + rb"\2", content)
            site[f"{name.removesuffix('.js')}.{edition}.js"] = renamed
        else:
            site[name] = content
    constants = {
        "EDITION": edition,
        "FILES": sorted([PAGE, *site]),
        "MODULE": {"name": module, "bytes": len(site[module])},
    }
    declared = "".join(
        f"const {name} = {json.dumps(value)};\n" for name, value in constants.items()
    )
    site[PAGE] = page(template, edition, declared + boot, style).encode()
    site[WORKER] = (declared + worker).encode()
    return site


def main(built: Path, folder: Path) -> None:
    paths = [*SOURCE.iterdir(), *built.iterdir()]
    site = assemble(
        {path.name: path.read_bytes() for path in paths if path.suffix != ".ts"}
    )
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in site.items():
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))

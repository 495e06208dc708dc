"""Gathers what the folder and the single file both consist of."""

from dataclasses import dataclass

from applejack.site import catalogues, game, runtime
from applejack.site.project import ROOT, WEB, Files, fill, fingerprint, read


@dataclass(frozen=True)
class Parts:
    """Two folders of files, named after their contents so that no cache can mix two versions."""

    base: str
    runtime_folder: str
    game_folder: str
    files: Files
    sentences: dict[str, dict[str, str]]

    def runtime_address(self, name: str) -> str:
        return f"{self.base}{self.runtime_folder}/{name}"


def gather(base: str = "./") -> Parts:
    """`base` is the address at which the page will find the two folders."""
    translations = catalogues.compile_all()
    sources = game.sources()
    main = (WEB / "main.py").read_bytes()
    wheel_name, wheel = game.wheel(sources, translations)

    runtime_files = runtime.vendor_files()
    runtime_files["python_stdlib.zip.gzip"] = runtime.standard_library({**sources, "main.py": main})
    runtime_files["interpreter.js"] = (WEB / "start" / "interpreter.js").read_bytes()
    runtime_folder = f"runtime-{fingerprint(runtime_files)}"

    settings = {"runtime": base + runtime_folder, "wheel": wheel_name}
    config = fill(read(ROOT / "pyscript.toml"), settings).encode()
    game_files = {"pyscript.toml": config, "main.py": main, wheel_name: wheel}
    game_folder = f"game-{fingerprint(game_files)}"

    files = {f"{runtime_folder}/{name}": content for name, content in runtime_files.items()}
    files |= {f"{game_folder}/{name}": content for name, content in game_files.items()}
    sentences = catalogues.page_sentences(translations)
    return Parts(base, runtime_folder, game_folder, files, sentences)

"""Rewrites the example article and its pictures: python -m tools.article"""

import shutil

from applejack.site.project import WEB
from tools.article import PICTURES, files


def main() -> None:
    public, made = WEB / "public", files()
    shutil.rmtree(public / PICTURES, ignore_errors=True)
    (public / PICTURES).mkdir()
    for name, content in made.items():
        (public / name).write_bytes(content)


if __name__ == "__main__":
    main()

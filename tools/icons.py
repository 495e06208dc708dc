"""Redraws the app's PNG icons from web/icon.svg: python -m tools.icons"""

import base64

from applejack.site.project import WEB
from tools.browser import chromium

BACKGROUND = "#fbe3a1"  # That of the drawing, so that its own corners vanish.

# File, size in pixels, and how much of it the drawing takes where the system cuts its own shape.
ICONS = (
    ("icon-192.png", 192, None),
    ("icon-512.png", 512, None),
    ("icon-180.png", 180, 1.0),
    ("icon-maskable.png", 512, 0.9),
)


def main() -> None:
    drawing = base64.b64encode((WEB / "icon.svg").read_bytes()).decode()
    with chromium() as browser:
        for name, size, share in ICONS:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(
                f'<body style="margin: 0; height: 100vh; display: grid; place-items: center;'
                f' background: {BACKGROUND if share else "none"}">'
                f'<img width="{size * (share or 1)}" src="data:image/svg+xml;base64,{drawing}">'
            )
            page.screenshot(path=WEB / "public" / name, omit_background=True)


if __name__ == "__main__":
    main()

"""Takes a blogger's snippet apart as a browser would."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from html.parser import HTMLParser


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.text = [], {}, ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes[tag] = dict(attributes)

    def handle_data(self, data):
        self.text += data


def frame_of(snippet):
    return Parsed(snippet).attributes["iframe"]["src"]


def drawing_in(address):
    return json.loads(zlib.decompress(urlsafe_b64decode(address.split("&poster=")[1] + "==")))


def with_drawing(address, drawing):
    packed = urlsafe_b64encode(zlib.compress(json.dumps(drawing).encode())).decode().rstrip("=")
    return f"{address.split('&poster=')[0]}&poster={packed}"

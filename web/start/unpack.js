// In the single file, every other file is a gzipped script element: see site/single_file.py.

function unpacked(name) {
  const element = document.querySelector(`script[data-file="${name}"]`);
  const text = atob(element.textContent);
  element.remove();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(inflate(new Response(bytes).body));
}

async function blobAddress(response, type) {
  return URL.createObjectURL(new Blob([await response.arrayBuffer()], { type }));
}

/** Makes the modules importable under their made-up addresses. Returns a getter for the rest. */
async function unpack() {
  const imports = {};
  for (const name of Object.keys(build.sizes).filter(isModule)) {
    imports[addressOf(name)] = await blobAddress(unpacked(name), "text/javascript");
  }
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  return unpacked;
}

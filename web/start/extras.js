// Modules that the start does without: see extra_files in site/runtime.py.

const extras = new Map();
let failedImports = 0;

async function importAfresh(file) {
  if (singleFile) return import(await blobAddress(unpacked(file), "text/javascript"));
  // A browser remembers that an import has failed, unless the address is new.
  return import(addressOf(file) + (failedImports ? `?attempt=${failedImports}` : ""));
}

function importExtra(name) {
  if (!extras.has(name)) {
    const loading = importAfresh(build.extras[name]).catch((error) => {
      extras.delete(name);
      failedImports++;
      throw error;
    });
    extras.set(name, loading);
  }
  return extras.get(name);
}

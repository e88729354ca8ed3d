// Reads the container that runtime/container.py writes.

export const unzip = (reply) => new Response(reply.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Into a folder of Pyodide's file system. */
export function unpack(FS, top, buffer) {
  const bytes = new Uint8Array(buffer);
  let at = bytes.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size, checksum] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${top}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
    // Python trusts kept bytecode while its source has the same date. With the checksum for a date,
    // an upgrade costs only the modules that it changed.
    if (name.endsWith(".py")) FS.utime(path, 0, checksum * 1000);
  }
}

// Siblings rely on each other's internals, so a published package accepts only its own version of them. The checked-in
// ranges stay wide: changesets would make every release a major one if a peer's range had to move.
function beforePacking(manifest) {
  for (const peer of Object.keys(manifest.peerDependencies ?? {})) {
    if (peer.startsWith("@vicander/")) manifest.peerDependencies[peer] = manifest.version;
  }
  return manifest;
}

module.exports = { hooks: { beforePacking } };

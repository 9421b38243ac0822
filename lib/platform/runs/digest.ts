/** FNV-1a. It shows that two machines agree on a state, and keeps no secret. */
export function digestOf(checkpoint: unknown): number {
  const text = JSON.stringify(checkpoint);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

// The cookie policy says that this is kept. Storage may be switched off, and the choice then lasts as long as its field.
const key = "writes-markdown";

export function prefersSource(): boolean {
  try {
    return localStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}

export function preferSource(preferred: boolean): void {
  try {
    if (preferred) localStorage.setItem(key, "yes");
    else localStorage.removeItem(key);
  } catch {
    // See above.
  }
}

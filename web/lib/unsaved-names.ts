// Apart from `unsaved-text.ts`, since every page can log out and none should load a cipher for it.
export const unsavedPrefix = "unsaved:";

export function unsavedNames(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(unsavedPrefix));
  } catch {
    // Storage is switched off.
    return [];
  }
}

export function forgetAllUnsavedText(): void {
  for (const key of unsavedNames()) localStorage.removeItem(key);
}

export interface Asset {
  url: string;
  /** The dev server's have none. */
  integrity?: string;
}

export interface PageAssets {
  buildId: string;
  scripts: Asset[];
  styles: Asset[];
  /** For a visit that starts on a screen. One that comes to a screen later loads them with its code. */
  screenStyles: Asset[];
  /** Those that the first screen needs. */
  fonts: string[];
}

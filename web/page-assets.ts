export interface Asset {
  url: string;
  /** The dev server's have none. */
  integrity?: string;
}

export interface PageAssets {
  buildId: string;
  scripts: Asset[];
  styles: Asset[];
  /** For a visit that starts in the admin area. One that comes to it later loads them with its code. */
  adminStyles: Asset[];
  /** Those that the first screen needs. */
  fonts: string[];
}

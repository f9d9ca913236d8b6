export interface Asset {
  url: string;
  /** The dev server's have none. */
  integrity?: string;
}

export interface PageAssets {
  buildId: string;
  scripts: Asset[];
  styles: Asset[];
  /** Those that the first screen needs. */
  fonts: string[];
}

import { paths } from "./paths.ts";
import { publicationTypes } from "./publication-kinds.ts";

/** The pages that are made of blocks. Staff can edit them, so they are not the product's. */
const { home, contact, services, learnMore, founder, privacy, terms, cookies, gdpr, disclosure } = paths;
const editable: string[] = [
  home,
  contact,
  services,
  learnMore,
  founder,
  privacy,
  terms,
  cookies,
  gdpr,
  disclosure,
];

const firstSegment = (path: string): string => path.split(/[/?#]/)[1]?.toLowerCase() ?? "";

function addressesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value === "function") return [value("")];
  return Object.values(value ?? {}).flatMap(addressesIn);
}

const { page: _, shelf, publication: __, shareImage, ...fixed } = paths;
const ofTheProduct = new Set(
  [
    ...addressesIn(fixed),
    ...publicationTypes.map((type) => shelf(type)),
    shareImage("/"),
    "/assets",
    "/cdn-cgi",
    "/.well-known",
  ]
    .filter((path) => !editable.includes(path))
    .map(firstSegment),
);

/** Whether the address starts as one of the product's own pages, screens or files does. */
export const isProductAddress = (path: string): boolean => ofTheProduct.has(firstSegment(path));

/** An old site may have had pages below these, where the product has few or none. */
const sharedFolders = [
  ...publicationTypes.map((type) => shelf(type)),
  ...[paths.webinars, paths.resources, paths.securityTools, paths.consultation()],
  ...[paths.emergency.page(), paths.newsletter.subscribe],
].map(firstSegment);
const inSharedFolders = addressesIn([
  paths.emergency,
  paths.newsletter,
  paths.sendConsultation,
  paths.sendPaperRequest,
]);
const rootFile = /^\/(robots\.txt|site\.webmanifest|favicon\.(ico|svg)|(apple-touch-icon|icon-\d+)\.png)$/;

/** Whether the product answers at this very path, whatever is stored. `/blog/x` depends on the articles. */
export function isFixedAddress(path: string): boolean {
  const isBelowShared = path.lastIndexOf("/") > 0 && sharedFolders.includes(firstSegment(path));
  return isBelowShared ? inSharedFolders.includes(path) : isProductAddress(path) || rootFile.test(path);
}

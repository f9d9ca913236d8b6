export { readKeyState } from "./rotation.ts";
